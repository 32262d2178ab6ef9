foreach(folder IN ITEMS cli pads panels player studio)
    add_subdirectory(${folder})
endforeach()
# Builds for other systems take the players from one for Linux.
if(CARTWRIGHT_SYSTEM STREQUAL linux)
    add_subdirectory(desktop)
    add_subdirectory(web)
endif()
