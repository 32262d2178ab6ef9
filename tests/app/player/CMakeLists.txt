cartwright_tests(WINDOW LINK cartwright::player SDL3::SDL3)
