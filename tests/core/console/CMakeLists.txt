cartwright_tests(CORE LINK cartwright::console)
