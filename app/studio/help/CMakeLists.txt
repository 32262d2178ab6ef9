cartwright_library(QT PUBLIC cartwright::code::pane cartwright::panels::manual cartwright::studio::shell)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent)
# Qt's own dialogs and buttons.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_translations)
foreach(file IN LISTS translations)
    string(REGEX REPLACE ".*/cartwright_(.*)\\.ts" "qtbase_\\1.qm" name ${file})
    configure_file(${qt_translations}/${name} ${name} COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()
qt_add_resources(cartwright_studio_help catalogues BASE ${CMAKE_CURRENT_BINARY_DIR}
    PREFIX /translations FILES ${catalogues})
