cartwright_tests(LINK cartwright::support cartwright::debug)
