cartwright_tests(CORE LINK cartwright::cart::files)
