cartwright_tests(LINK cartwright::minify cartwright::support)
