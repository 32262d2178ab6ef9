cartwright_tests(CORE LINK cartwright::debug cartwright::support)
