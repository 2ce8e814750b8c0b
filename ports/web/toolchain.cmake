# The toolchain for browsers. ports/conda.sh says where Emscripten is.
include($ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
list(PREPEND CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
set(CMAKE_C_FLAGS_INIT "-msimd128")
# Asyncify, which lets a search pause for a frame, can't be combined with WebAssembly's own exceptions.
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fexceptions")
# A library's configure step links hundreds of trial programs, and none of them needs its JavaScript written.
if(CMAKE_PROJECT_NAME STREQUAL CMAKE_TRY_COMPILE)
  add_link_options(--oformat=bare)
endif()
