cmake_minimum_required(VERSION 3.25)
project(Cartwright VERSION 0.1.0 LANGUAGES C CXX)

option(CARTWRIGHT_TESTS "Build the tests and benchmarks" OFF)
option(CARTWRIGHT_FOR_LINT "Leave out the options that clang-tidy does not know" OFF)
set(CARTWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")
set(CARTWRIGHT_PLAYER "" CACHE STRING "Build only this folder of app, web or desktop, as cmake/Players.cmake does")

# scripts/setup fills .deps with whatever the system lacks.
set(CARTWRIGHT_DEPS ${PROJECT_SOURCE_DIR}/.deps)
set(CARTWRIGHT_PLAYERS ${PROJECT_BINARY_DIR}/share/cartwright/players CACHE PATH "Where the players are left")

include(cmake/Toolchain.cmake)
if(CARTWRIGHT_PLAYER)
    include(cmake/Headers.cmake)
    include(cmake/Targets.cmake)
    foreach(folder IN ITEMS cart/model cart/compression lang/syntax lang/builtins lang/compiler console audio/synth
            vm/lua vm/runtime vm/api vm/live vm/machine bundle)
        add_subdirectory(core/${folder})
    endforeach()
    add_subdirectory(app/${CARTWRIGHT_PLAYER})
    return()
endif()

include(cmake/Dependencies.cmake)
include(cmake/Headers.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(editors)
add_subdirectory(app)
include(cmake/Players.cmake)
add_custom_target(programs DEPENDS cartwright cartwright-cli players)
include(cmake/Install.cmake)

if(CARTWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
