cartwright_library(QT PUBLIC cartwright::code::pane cartwright::panels::manual cartwright::studio::shell)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(file IN LISTS translations)
    string(REGEX REPLACE ".*/cartwright_(.*)\\.ts" "\\1" language ${file})
    set(ours ${CMAKE_CURRENT_BINARY_DIR}/cartwright_${language}.qm)
    add_custom_command(OUTPUT ${ours} DEPENDS ${file} COMMAND ${LRELEASE} -silent ${file} -qm ${ours} VERBATIM)
    # Qt's own dialogs and buttons.
    configure_file(${QT_TRANSLATIONS}/qtbase_${language}.qm qtbase_${language}.qm COPYONLY)
    list(APPEND catalogues ${ours} ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
endforeach()
qt_add_resources(cartwright_studio_help catalogues BASE ${CMAKE_CURRENT_BINARY_DIR}
    PREFIX /translations FILES ${catalogues})
