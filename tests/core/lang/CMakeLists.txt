cartwright_tests(LINK cartwright::lang cartwright::support)
