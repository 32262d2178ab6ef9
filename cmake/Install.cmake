# A tree that runs from anywhere: programs in bin, the libraries that they carry in lib/cartwright, the rest in share.
set(resources ${PROJECT_SOURCE_DIR}/resources)

install(TARGETS cartwright cartwright-cli DESTINATION bin)
install(DIRECTORY ${CARTWRIGHT_PLAYERS}/ DESTINATION share/cartwright/players)
install(DIRECTORY ${resources}/examples DESTINATION share/cartwright)
install(DIRECTORY docs DESTINATION share/doc/cartwright)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/cartwright)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    install(FILES ${resources}/desktop/cartwright.desktop DESTINATION share/applications)
    install(FILES ${resources}/desktop/cartwright.xml DESTINATION share/mime/packages)
    install(FILES ${resources}/icons/cartwright.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(PROGRAMS scripts/add-to-desktop DESTINATION bin RENAME cartwright-add-to-desktop)

    set_target_properties(cartwright cartwright-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib/cartwright)

    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_plugins)
    install(CODE "set(studio [[$<TARGET_FILE:cartwright>]])
                  set(command_line [[$<TARGET_FILE:cartwright-cli>]])
                  set(qt_plugins [[${qt_plugins}]])")
    install(SCRIPT cmake/InstallLibraries.cmake)
endif()

set(CPACK_GENERATOR TZST)
set(CPACK_PACKAGE_FILE_NAME cartwright-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)
