cartwright_library(QT PUBLIC cartwright::code cartwright::history cartwright::map cartwright::music cartwright::sfx
    cartwright::sprite cartwright::debugger cartwright::meter cartwright::panels cartwright::player cartwright::profiler)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_studio examples BASE ${resources} PREFIX / FILES ${resources}/examples/moonhop.p8)

cartwright_program(cartwright SOURCES main.cpp LINK cartwright::studio)
