# The program for browsers. ports/web/make_site.py puts the page round it.
# None of these is ever on the stack while the program is suspended, so Asyncify may leave them at full speed.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/never_suspended.txt never_suspended REGEX "^[^#]")
list(JOIN never_suspended "\",\"" never_suspended)
file(CONFIGURE OUTPUT never_suspended.json CONTENT "[\"${never_suspended}\"]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/never_suspended.txt)

# The rules catch nothing. Without this, each of their calls would go through JavaScript in case it throws.
target_compile_options(engine_core PRIVATE -fignore-exceptions)
target_compile_options(game_world PRIVATE -fignore-exceptions)

# These are most of the program, and little of its time. The title must come within 3 MB.
foreach(layer engine_ui game_files game_campaign game_classroom game_editor game_screens)
  target_compile_options(${layer} PRIVATE -Oz)
endforeach()

add_library(web_options INTERFACE)
target_link_options(web_options INTERFACE -sASYNCIFY -sASYNCIFY_STACK_SIZE=131072 -sSTACK_SIZE=2MB
                    -sASYNCIFY_REMOVE=@${PROJECT_BINARY_DIR}/never_suspended.json
                    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=416MB -sDYNAMIC_EXECUTION=0
                    -Wno-version-check)  # of binaryen, which ports/conda.sh pins
set_target_properties(web_options PROPERTIES INTERFACE_LINK_DEPENDS ${PROJECT_BINARY_DIR}/never_suspended.json)

# SDL's sound calls these two without declaring them. CMake can't pass their dollar signs to the linker.
file(CONFIGURE OUTPUT undeclared.json CONTENT [=[["$autoResumeAudioContext","$dynCall"]]=])

add_executable(granary game/web_main.cpp)
target_link_libraries(granary PRIVATE game_screens web_options)
target_link_options(granary PRIVATE -sMODULARIZE -sEXPORT_NAME=createGranary -sENVIRONMENT=web -sFORCE_FILESYSTEM
                    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callMain -sGL_ENABLE_GET_PROC_ADDRESS
                    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/undeclared.json)

install(DIRECTORY ${GRANARY_LIBRARIES}/licences DESTINATION .)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION licences RENAME libc++.txt)
