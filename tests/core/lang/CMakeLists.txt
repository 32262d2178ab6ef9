cartwright_tests(NAMES source syntax LINK cartwright::lang)
