cartwright_tests(WINDOW LINK cartwright::code::panels)
