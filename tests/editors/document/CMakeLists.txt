cartwright_tests(LINK cartwright::document)
