cartwright_tests(CORE LINK cartwright::playtest cartwright::support)
