; Installs for one user, so it needs no administrator. build.sh defines TREE, OUTPUT, ICON, VERSION and REMOVALS.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Granary"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Granary"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Granary"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\granary.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Granary"
VIAddVersionKey /LANG=0 FileDescription "Granary's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Granary developers"

Section
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Granary.lnk" "$INSTDIR\granary.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Granary"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\granary.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Granary developers"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; It removes each installed file by name, so nothing of the player's goes, wherever the game was put.
Section Uninstall
  Delete "$INSTDIR\uninstall.exe"
  !include "${REMOVALS}"
  Delete "$SMPROGRAMS\Granary.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
