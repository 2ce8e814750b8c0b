# zlib's own build insists on a shared library too, which neither of the cross builds can make.
cmake_minimum_required(VERSION 3.22)
project(zlib C)
file(GLOB sources ${SOURCE}/*.c)
add_library(z STATIC ${sources})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
install(TARGETS z DESTINATION lib)
install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h DESTINATION include)
