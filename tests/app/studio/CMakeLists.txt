cartwright_tests(WINDOW LINK cartwright::studio cartwright::support races)
