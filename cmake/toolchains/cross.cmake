# What the cross builds share: they find nothing of this machine's but programs, Qt's among them.
cmake_path(SET deps NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../.deps)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(QT_HOST_PATH ${deps}/qt-tools CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${QT_HOST_PATH}/lib/cmake CACHE PATH "")
