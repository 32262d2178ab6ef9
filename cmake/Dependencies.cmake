# These come first so that they are the system's, and the command line needs nothing from .deps.
find_package(GIF REQUIRED)
find_package(PkgConfig REQUIRED)

# Links a library by name rather than by path, since programs that use the private Qt get the copy beside it.
function(cartwright_by_name target module)
    pkg_check_modules(${module} REQUIRED ${module})
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${${module}_INCLUDE_DIRS})
    target_link_libraries(${target} INTERFACE ${${module}_LDFLAGS})
endfunction()

cartwright_by_name(PNG::PNG libpng)
cartwright_by_name(zstd::zstd libzstd)
cartwright_by_name(zip::zip libzip)
cartwright_by_name(ZLIB::ZLIB zlib)
pkg_check_modules(MD REQUIRED IMPORTED_TARGET libmd)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(RTMIDI REQUIRED rtmidi)
if(CARTWRIGHT_TESTS)
    find_package(rapidcheck REQUIRED)
    find_package(benchmark REQUIRED)
endif()

if(EXISTS ${CARTWRIGHT_DEPS}/qt)
    # Programs would load the OpenGL dispatchers that lie beside the private Qt in any case.
    set(OPENGL_opengl_LIBRARY ${CARTWRIGHT_DEPS}/qt/lib/libOpenGL.so.0)
    set(OPENGL_glx_LIBRARY ${CARTWRIGHT_DEPS}/qt/lib/libGLX.so.0)
endif()
list(APPEND CMAKE_PREFIX_PATH ${CARTWRIGHT_DEPS}/qt ${CARTWRIGHT_DEPS}/kf6/usr)
find_package(Qt6 6.8 REQUIRED COMPONENTS Widgets OpenGLWidgets Multimedia Svg Concurrent Test LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(SDL3 REQUIRED)
set_property(TARGET SDL3::Headers PROPERTY SYSTEM ON)

if(EXISTS ${CARTWRIGHT_DEPS}/qt)
    # The private Qt needs the newer C++ runtime that lies beside it.
    set_property(TARGET Qt6::Core APPEND PROPERTY INTERFACE_LINK_DIRECTORIES ${CARTWRIGHT_DEPS}/qt/lib)
endif()
