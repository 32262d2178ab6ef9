cartwright_tests(CORE LINK cartwright::project)
