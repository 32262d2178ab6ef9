cartwright_tests(CORE LINK cartwright::cart::files third_party::png)
