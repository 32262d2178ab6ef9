cartwright_tests(LINK cartwright::cart PNG::PNG)
