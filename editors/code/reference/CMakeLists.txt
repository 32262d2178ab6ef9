cartwright_library(QT PUBLIC cartwright::code::popups)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_code_reference api BASE ${resources} PREFIX /
    FILES ${resources}/api/reference.txt ${resources}/api/machine.txt)
