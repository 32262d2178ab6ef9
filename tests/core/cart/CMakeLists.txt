cartwright_tests(NAMES p8 binary_formats files LINK cartwright::cart PNG::PNG)
cartwright_tests(NAMES text LINK cartwright::cart rapidcheck)
