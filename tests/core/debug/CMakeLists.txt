cartwright_tests(LINK cartwright::debug cartwright::support)
