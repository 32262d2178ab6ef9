cartwright_tests(WINDOW NAMES code_pane LINK cartwright::code)
