cartwright_tests(LINK cartwright::console)
