cartwright_tests(LINK cartwright::compare)
