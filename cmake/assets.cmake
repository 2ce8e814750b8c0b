# Gathers what the game loads into share/granary: as links in the build tree, as copies when installed.
set(share share/granary)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${share}/fonts)

foreach(folder assets/sprites assets/sounds assets/music data/lang data/packs)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${share}/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION ${share})
endforeach()

function(granary_font file package)
  string(MAKE_C_IDENTIFIER "GRANARY_${package}" found)
  file(GLOB_RECURSE candidates /usr/share/fonts/${file} /usr/local/share/fonts/${file})
  list(TRANSFORM candidates REPLACE "/[^/]*$" "")
  find_file(${found} ${file} PATHS ${candidates} REQUIRED DOC "${file}, from the package ${package}")
  find_file(${found}_LICENCE NAMES copyright OFL.txt LICENSE_Apache2.txt LICENSE NO_DEFAULT_PATH REQUIRED
            PATHS /usr/share/doc/${package} /usr/share/licenses/${package} DOC "The licence of ${file}")
  file(CREATE_LINK ${${found}} ${PROJECT_BINARY_DIR}/${share}/fonts/${file} SYMBOLIC)
  file(REAL_PATH ${${found}} font)
  install(FILES ${font} DESTINATION ${share}/fonts RENAME ${file})
  install(FILES ${${found}_LICENCE} DESTINATION ${share}/fonts RENAME ${package}.licence.txt)
endfunction()

granary_font(Quicksand-Bold.ttf fonts-quicksand)
granary_font(LobsterTwo-Bold.otf fonts-lobstertwo)
granary_font(wqy-microhei.ttc fonts-wqy-microhei)
