cartwright_tests(LINK cartwright::support)
