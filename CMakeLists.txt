cmake_minimum_required(VERSION 3.22)
project(Granary VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Maze game with a level editor and a solver")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(GRANARY_WERROR "Treat compiler warnings as errors" OFF)
option(GRANARY_TESTS "Build the tests and benchmarks" OFF)
option(GRANARY_UNITY "Compile each folder as one file" ON)
include(CMakeDependentOption)
cmake_dependent_option(GRANARY_READY_IMAGES "Draw the title screen at build time, for a quick start" ON
                       "NOT CMAKE_CROSSCOMPILING" OFF)

set(GRANARY_LIBRARIES "" CACHE PATH "The static libraries of a port")

# The folders of engine/platform, and where the assets are: in an installed tree, and as seen from the program.
if(EMSCRIPTEN)
  set(GRANARY_SYSTEMS web)
elseif(WIN32)
  set(GRANARY_SYSTEMS windows desktop)
else()
  set(GRANARY_SYSTEMS linux desktop)
endif()
if(CMAKE_CROSSCOMPILING)
  set(GRANARY_SHARE assets)
  set(assets_from_program assets)
else()
  set(GRANARY_SHARE share/granary)
  set(assets_from_program ../share/granary)
endif()

# The build tree is laid out like an installed one, so the program finds its assets the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/libraries.cmake)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(SDL_MAIN_HANDLED)
if(EMSCRIPTEN)
  add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)  # libc++ no longer has what Boost 1.74 looks for
elseif(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 ZIP_STATIC)
  add_link_options(-static -Wl,--gc-sections)
elseif(GRANARY_LIBRARIES)
  add_link_options(-static-libstdc++ -static-libgcc -Wl,--gc-sections)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor $<$<BOOL:${GRANARY_WERROR}>:-Werror>)

# GCC reports sound uses of std::optional as reads of nothing.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# It also takes a source file that a unity build includes for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

include(cmake/layers.cmake)

# Each layer links only to those that it may include.
granary_layer(engine/core)
granary_layer(engine/platform engine_core)
target_link_libraries(engine_platform PRIVATE ${SDL})
if(EMSCRIPTEN)
  target_link_libraries(engine_platform PRIVATE embind)
elseif(WIN32)
  target_link_libraries(engine_platform PRIVATE comdlg32 ole32 shell32 uuid)
else()
  find_package(Threads REQUIRED)
  find_package(X11 REQUIRED)
  target_link_libraries(engine_platform PRIVATE Threads::Threads X11::X11)
  # Xlib's macros have such names as None and Status.
  set_source_files_properties(engine/platform/linux/x11_selection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
granary_layer(game/level engine_core fmt::fmt)
granary_layer(game/world game_level)
granary_layer(game/solver game_world)
granary_layer(game/files game_level engine_platform yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json ${ZIP_LIBRARY} ${ZLIB_LIBRARIES})
granary_layer(game/campaign game_files game_solver)
granary_layer(game/classroom game_solver game_files)
granary_layer(game/editor game_solver game_files)

granary_layer(engine/media engine_platform fmt::fmt ${SDL_EXTENSIONS} ${SDL})
granary_layer(engine/ui engine_media)
granary_layer(game/view engine_ui game_files game_world ${QR_LIBRARY})
target_compile_definitions(game_view PRIVATE GRANARY_ASSETS="${assets_from_program}")
granary_layer(game/screens game_view game_editor game_campaign game_classroom)
granary_layer(game/cli game_screens CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(game/cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS GRANARY_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  include(ports/web/program.cmake)
elseif(WIN32)
  include(ports/windows/program.cmake)
else()
  add_executable(granary game/main.cpp)
  target_link_libraries(granary PRIVATE game_cli)
  if(NOT GRANARY_LIBRARIES)
    file(CREATE_LINK bin/granary ${PROJECT_BINARY_DIR}/granary SYMBOLIC)
  endif()
  include(cmake/packaging.cmake)
endif()

include(cmake/assets.cmake)
if(GRANARY_READY_IMAGES)
  include(cmake/ready_images.cmake)
endif()

# It shows that a port plays as every other does, so it is built without the rest of the tests.
add_executable(granary_agreement EXCLUDE_FROM_ALL tests/determinism/agreement.cpp)
target_link_libraries(granary_agreement PRIVATE game_campaign)
if(EMSCRIPTEN)
  target_link_libraries(granary_agreement PRIVATE web_options -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
endif()

if(GRANARY_TESTS)
  add_subdirectory(tests)
endif()
