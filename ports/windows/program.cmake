# granary.exe opens no console. granary.com is the same program for cmd and PowerShell, which wait only for a console
# program, and try .com before .exe.
enable_language(RC)
set(icon ${PROJECT_BINARY_DIR}/granary.ico)
add_custom_command(OUTPUT ${icon}
                   COMMAND ${CMAKE_CURRENT_LIST_DIR}/icon.sh ${PROJECT_SOURCE_DIR}/assets/sprites/app-icon.svg ${icon}
                   DEPENDS assets/sprites/app-icon.svg)
configure_file(${CMAKE_CURRENT_LIST_DIR}/granary.rc.in granary.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/granary.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/granary.manifest")

add_library(granary_main OBJECT game/main.cpp ${PROJECT_BINARY_DIR}/granary.rc)
target_link_libraries(granary_main PUBLIC game_cli)
add_executable(granary WIN32)
add_executable(granary_console)
set_target_properties(granary_console PROPERTIES OUTPUT_NAME granary SUFFIX .com ARCHIVE_OUTPUT_NAME granary_console)
target_link_libraries(granary PRIVATE granary_main)
target_link_libraries(granary_console PRIVATE granary_main)

install(TARGETS granary granary_console DESTINATION .)
install(FILES data/pack.schema.json README.md README.zh.md DESTINATION .)
install(DIRECTORY docs ${GRANARY_LIBRARIES}/licences DESTINATION .)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc-runtime.txt)
