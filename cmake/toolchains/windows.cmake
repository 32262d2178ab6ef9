# Cross-builds for 64-bit Windows with MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
list(APPEND CMAKE_FIND_ROOT_PATH ${deps}/windows /usr/x86_64-w64-mingw32)

# Qt guards its stacks, and this compiler leaves the library for that off the link line.
foreach(language IN ITEMS C CXX)
    set(CMAKE_${language}_STANDARD_LIBRARIES "-lkernel32 -luser32 -lgdi32 -lshell32 -lole32 -loleaut32 -luuid -ladvapi32 -lssp"
        CACHE STRING "")
endforeach()
