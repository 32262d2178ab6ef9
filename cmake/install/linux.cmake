set(plugins "")
foreach(pattern IN ITEMS platforms/libqxcb xcbglintegrations/* platforms/libqwayland* wayland-shell-integration/libxdg-shell
        wayland-decoration-client/libbradient wayland-graphics-integration-client/libqt-plugin-wayland-egl
        imageformats/libqsvg imageformats/libqjpeg
        iconengines/* platforminputcontexts/*compose* platforminputcontexts/*ibus* platformthemes/libqxdgdesktopportal)
    file(GLOB found ${qt_plugins}/${pattern}.so)
    cmake_path(GET pattern PARENT_PATH kind)
    file(INSTALL ${found} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/cartwright/qt6/plugins/${kind})
    list(APPEND plugins ${found})
endforeach()
file(WRITE ${root}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = lib/cartwright/qt6/plugins\n")

# These go with a machine's drivers, servers and configuration, so they must be its own.
set(from_system ld-linux.* "lib(c|m|dl|rt|pthread|resolv)" "lib(GL|GLX|EGL|OpenGL|GLdispatch|drm|gbm)"
    "lib(X11|X11-xcb|Xext|xcb|xkbcommon|xkbcommon-x11|wayland-.*|fontconfig)" "lib(asound|pulse|dbus-1|udev)")
list(TRANSFORM from_system REPLACE "(.+)" "^\\1\\\\.so")
# Where the studio and the command line have a library each, the studio's, which comes first, serves both.
set(names "")
set(libraries "")
foreach(program IN ITEMS ${studio} ${command_line})
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} MODULES ${plugins} PRE_EXCLUDE_REGEXES ${from_system}
        RESOLVED_DEPENDENCIES_VAR found CONFLICTING_DEPENDENCIES_PREFIX twice)
    foreach(name IN LISTS twice_FILENAMES)
        list(GET twice_${name} 0 first)
        list(APPEND found ${first})
    endforeach()
    foreach(library IN LISTS found)
        cmake_path(GET library FILENAME name)
        if(NOT name IN_LIST names)
            list(APPEND names ${name})
            list(APPEND libraries ${library})
        endif()
    endforeach()
endforeach()
foreach(library name IN ZIP_LISTS libraries names)
    file(REAL_PATH ${library} real)
    file(INSTALL ${real} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/cartwright RENAME ${name})
endforeach()
