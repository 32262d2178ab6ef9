cartwright_library(QT PUBLIC cartwright::code::popups)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(cartwright_panels_manual pages BASE ${PROJECT_SOURCE_DIR} PREFIX /manual
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
