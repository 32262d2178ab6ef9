cartwright_tests(LINK cartwright::replay cartwright::support)
