cmake_minimum_required(VERSION 3.25)
project(Cartwright VERSION 0.1.0 LANGUAGES C CXX)

option(CARTWRIGHT_TESTS "Build the tests and benchmarks" OFF)
set(CARTWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Headers.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(editors)
add_subdirectory(app)
add_custom_target(programs DEPENDS cartwright cartwright-cli)

if(CARTWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
