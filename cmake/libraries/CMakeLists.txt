# For scripts/build-libraries: those that have no CMake build of their own, or one that renames them on Windows.
cmake_minimum_required(VERSION 3.25)
project(PlainLibraries LANGUAGES C)

file(GLOB zlib ${SOURCES}/zlib/*.c)
add_library(z STATIC ${zlib})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)

file(GLOB giflib ${SOURCES}/giflib/[de]gif_lib.c)
add_library(gif STATIC ${giflib} ${SOURCES}/giflib/gif_err.c ${SOURCES}/giflib/gif_hash.c ${SOURCES}/giflib/gifalloc.c
    ${SOURCES}/giflib/openbsd-reallocarray.c)

file(CONFIGURE OUTPUT config.h CONTENT "")
add_library(md STATIC ${SOURCES}/libmd/src/sha1.c)
target_include_directories(md PRIVATE ${SOURCES}/libmd/include ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS z gif md)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/giflib/gif_lib.h ${SOURCES}/libmd/include/sha1.h
    TYPE INCLUDE)
install(DIRECTORY ${SOURCES}/headers/ TYPE INCLUDE)
