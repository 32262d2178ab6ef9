cartwright_tests(WINDOW LINK cartwright::studio::window cartwright::support races)
