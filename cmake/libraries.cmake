# Finds the libraries: the system's or, for a port, the static ones that ports/libraries.sh has built.
if(GRANARY_LIBRARIES)
  # SDL2_image's package asks for these two even when it was built without them.
  add_library(PNG::PNG INTERFACE IMPORTED)
  add_library(JPEG::JPEG INTERFACE IMPORTED)
  set(static -static)
  include_directories(SYSTEM ${GRANARY_LIBRARIES}/include)
  add_library(CLI11::CLI11 INTERFACE IMPORTED)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
else()
  find_package(CLI11 CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
endif()

find_package(ZLIB REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)  # no version: Debian's version string is broken
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
set(SDL SDL2::SDL2${static})
set(SDL_EXTENSIONS SDL2_image::SDL2_image${static} SDL2_ttf::SDL2_ttf${static} SDL2_mixer::SDL2_mixer${static})

find_package(yaml-cpp CONFIG REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_package(fmt CONFIG REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
include_directories(SYSTEM ${UTFCPP_INCLUDE_DIR})
find_library(ZIP_LIBRARY zip REQUIRED)  # its CMake package asks for its tools as well
find_library(QR_LIBRARY qrcodegencpp REQUIRED)
