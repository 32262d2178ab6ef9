cartwright_tests(WINDOW NAMES main_window LINK cartwright::studio)
