cartwright_tests(CORE LINK cartwright::replay cartwright::support)
