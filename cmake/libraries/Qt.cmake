# Qt as shared libraries, so that a user can replace it, with only what the studio uses.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
set(QT_UNITY_BUILD ON CACHE BOOL "")
set(QT_GENERATE_SBOM OFF CACHE BOOL "")
foreach(feature IN ITEMS concurrent dbus freetype network pkg_config printsupport sql system_jpeg system_png
        system_zlib vulkan xml zstd)
    set(FEATURE_${feature} OFF CACHE BOOL "")
endforeach()
# Debian's source lacks the Wintab headers. A pen still draws, as a mouse.
set(FEATURE_tabletevent OFF CACHE BOOL "")
# MinGW's GCC 12 fails on this with an internal error.
set(FEATURE_stack_clash_protection OFF CACHE BOOL "")
