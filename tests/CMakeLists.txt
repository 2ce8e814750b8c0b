find_package(Catch2 CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(granary_tests ${test_sources})
target_link_libraries(granary_tests PRIVATE game_cli Catch2::Catch2WithMain rapidcheck)
target_compile_definitions(granary_tests PRIVATE GRANARY_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(granary_tests PRIVATE -O0)  # the tests' own code takes longer to optimise than to run
granary_unity(granary_tests)

add_executable(granary_refresh_schema schema/refresh.cpp)
target_link_libraries(granary_refresh_schema PRIVATE game_files nlohmann_json::nlohmann_json)
target_compile_definitions(granary_refresh_schema PRIVATE GRANARY_SOURCE="${PROJECT_SOURCE_DIR}")
add_custom_command(TARGET granary_refresh_schema POST_BUILD COMMAND granary_refresh_schema)
add_dependencies(granary_tests granary_refresh_schema)

file(GLOB survey_sources CONFIGURE_DEPENDS survey/*.cpp support/imperfect_*.cpp support/review/*.cpp)
add_executable(granary_survey EXCLUDE_FROM_ALL ${survey_sources})
target_link_libraries(granary_survey PRIVATE game_view game_campaign)
granary_unity(granary_survey)

add_executable(granary_long_run EXCLUDE_FROM_ALL determinism/long_run.cpp)
target_link_libraries(granary_long_run PRIVATE game_world)

# These link only with the fuzz preset.
foreach(target pack code answer recording maze sokoban picture)
  add_executable(fuzz_${target} EXCLUDE_FROM_ALL fuzz/entry.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE FUZZ_TARGET=${target})
  target_link_libraries(fuzz_${target} PRIVATE game_files game_solver -fsanitize=fuzzer)
endforeach()

find_package(benchmark CONFIG REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(granary_bench EXCLUDE_FROM_ALL ${bench_sources} support/player.cpp)
target_link_libraries(granary_bench PRIVATE game_screens benchmark::benchmark)
granary_unity(granary_bench)
