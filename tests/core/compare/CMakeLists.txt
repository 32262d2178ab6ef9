cartwright_tests(CORE LINK cartwright::compare)
