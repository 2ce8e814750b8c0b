# The library comes with a makefile only.
cmake_minimum_required(VERSION 3.22)
project(qrcodegen CXX)
add_library(qrcodegencpp STATIC ${SOURCE}/cpp/qrcodegen.cpp)
install(TARGETS qrcodegencpp DESTINATION lib)
install(FILES ${SOURCE}/cpp/qrcodegen.hpp DESTINATION include/qrcodegen)
