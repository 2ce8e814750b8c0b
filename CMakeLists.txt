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

# The build tree is laid out like an installed one, so the program finds its assets the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)  # no version: Debian's version string is broken
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(X11 REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${UTFCPP_INCLUDE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor $<$<BOOL:${GRANARY_WERROR}>:-Werror>)

# GCC reports sound uses of std::optional as reads of nothing.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# It also takes a source file that a unity build includes for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

include(cmake/layers.cmake)

# Each layer links only to those that it may include.
granary_layer(engine/core)
set(GRANARY_SYSTEMS linux desktop)
granary_layer(engine/platform engine_core)
target_link_libraries(engine_platform PRIVATE SDL2::SDL2 Threads::Threads X11::X11)
# Xlib's macros have such names as None and Status.
set_source_files_properties(engine/platform/linux/x11_selection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
granary_layer(game/level engine_core fmt::fmt)
granary_layer(game/world game_level)
granary_layer(game/solver game_world)
granary_layer(game/files game_level engine_platform yaml-cpp::yaml-cpp)
granary_layer(game/campaign game_files game_world)
granary_layer(game/editor game_solver game_files)

granary_layer(engine/media engine_platform fmt::fmt SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf
              SDL2_mixer::SDL2_mixer)
granary_layer(engine/ui engine_media)
granary_layer(game/view engine_ui game_files game_world)
granary_layer(game/screens game_view game_editor game_campaign)
granary_layer(game/cli game_screens CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(game/cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS GRANARY_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(granary game/main.cpp)
target_link_libraries(granary PRIVATE game_cli)
file(CREATE_LINK bin/granary ${PROJECT_BINARY_DIR}/granary SYMBOLIC)

include(cmake/assets.cmake)
if(GRANARY_READY_IMAGES)
  include(cmake/ready_images.cmake)
endif()
include(cmake/packaging.cmake)

if(GRANARY_TESTS)
  add_subdirectory(tests)
endif()
