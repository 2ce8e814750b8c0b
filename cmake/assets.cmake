# Gathers what the game loads into GRANARY_SHARE: as links in the build tree, as copies when installed.
set(share ${GRANARY_SHARE})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${share}/fonts)

foreach(folder assets/sprites assets/sounds assets/music data/lang data/packs)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${share}/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION ${share})
endforeach()

find_program(GRANARY_HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH
             DOC "Cuts a font down; without it, all of it is installed")

# granary_font(FILE DEBIAN_PACKAGE FAMILY [CHARACTERS]): other distributions name their packages and files after FAMILY,
# a pattern. With CHARACTERS, ranges in hexadecimal, only those are kept.
function(granary_font file package family)
  string(MAKE_C_IDENTIFIER "GRANARY_${package}" found)
  cmake_path(GET file STEM stem)
  set(fonts "")
  set(licences "")
  foreach(root ${GRANARY_DATA_FOLDERS})
    file(GLOB_RECURSE more ${root}/fonts/${stem}.[ot]t[cf] ${root}/fonts/${stem}_hint.ttf)
    list(APPEND fonts ${more})
    file(GLOB more ${root}/doc/${package}/copyright ${root}/licenses/*${family}*/* ${root}/doc/*${family}*/OFL*
         ${root}/doc/*${family}*/LICENSE* ${root}/doc/packages/*${family}*/OFL*)
    list(APPEND licences ${more})
  endforeach()
  list(POP_FRONT fonts font)
  list(POP_FRONT licences licence)
  if(NOT EXISTS "${${found}}")
    set(${found} "${font}" CACHE FILEPATH "${file}, from Debian's package ${package}" FORCE)
  endif()
  if(NOT EXISTS "${${found}_LICENCE}")
    set(${found}_LICENCE "${licence}" CACHE FILEPATH "The licence of ${file}" FORCE)
  endif()
  if(NOT ${found})
    message(FATAL_ERROR "The font ${file} is missing. Install it (${package} on Debian), or give -D${found}=FILE.")
  endif()
  file(REAL_PATH ${${found}} font)
  if(ARGN AND GRANARY_HB_SUBSET)
    execute_process(COMMAND ${GRANARY_HB_SUBSET} --unicodes=${ARGN} --no-hinting --name-IDs=*
                            --output-file=${PROJECT_BINARY_DIR}/${file} ${font} COMMAND_ERROR_IS_FATAL ANY)
    set(font ${PROJECT_BINARY_DIR}/${file})
  endif()
  file(CREATE_LINK ${font} ${PROJECT_BINARY_DIR}/${share}/fonts/${file} SYMBOLIC)
  if(${found}_LICENCE)
    install(FILES ${${found}_LICENCE} DESTINATION ${share}/fonts RENAME ${package}.licence.txt)
  else()  # only passing the font on needs it
    install(CODE "message(FATAL_ERROR \"The licence of ${file} is missing. Give -D${found}_LICENCE=FILE.\")")
  endif()
  install(FILES ${font} DESTINATION ${share}/fonts RENAME ${file})
endfunction()

set(GRANARY_DATA_FOLDERS /usr/share /usr/local/share $ENV{HOME}/.local/share CACHE STRING "Where fonts are looked for")
granary_font(Quicksand-Bold.ttf fonts-quicksand quicksand)
granary_font(LobsterTwo-Bold.otf fonts-lobstertwo lobster)
granary_font(wqy-microhei.ttc fonts-wqy-microhei microhei)
granary_font(Symbola.ttf fonts-symbola symbola
             2049,2100-21FF,2300-23FF,24C2,25A0-27BF,2934-2935,2B00-2B55,3297,3299,1F000-1F6FF,1F900-1FAFF)
