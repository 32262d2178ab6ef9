cartwright_tests(CORE LINK cartwright::ship cartwright::support third_party::zip)
target_compile_definitions(ship_ship_test PRIVATE BLANK_ICON="${PROJECT_SOURCE_DIR}/resources/player/blank.ico")
