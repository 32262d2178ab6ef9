cartwright_tests(NAMES document LINK cartwright::document)
