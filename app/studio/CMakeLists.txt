cartwright_library(QT PUBLIC cartwright::code cartwright::history cartwright::panels cartwright::player
    $<TARGET_NAME_IF_EXISTS:cartwright_canvas> $<TARGET_NAME_IF_EXISTS:cartwright_sprite> $<TARGET_NAME_IF_EXISTS:cartwright_map>
    $<TARGET_NAME_IF_EXISTS:cartwright_sfx> $<TARGET_NAME_IF_EXISTS:cartwright_music> $<TARGET_NAME_IF_EXISTS:cartwright_sound>
    $<TARGET_NAME_IF_EXISTS:cartwright_meter> $<TARGET_NAME_IF_EXISTS:cartwright_profiler> $<TARGET_NAME_IF_EXISTS:cartwright_debugger>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_studio examples BASE ${resources} PREFIX / FILES ${resources}/examples/moonhop.p8)

cartwright_program(cartwright SOURCES main.cpp LINK cartwright::studio)
