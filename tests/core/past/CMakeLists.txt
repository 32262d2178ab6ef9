cartwright_tests(CORE LINK cartwright::past cartwright::support)
