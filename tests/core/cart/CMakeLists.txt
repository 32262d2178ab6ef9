cartwright_tests(LINK cartwright::cart::files PNG::PNG)
