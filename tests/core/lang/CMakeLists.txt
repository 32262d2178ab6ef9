cartwright_tests(LINK cartwright::minify cartwright::project cartwright::support)
