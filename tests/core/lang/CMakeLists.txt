cartwright_tests(CORE LINK cartwright::minify cartwright::project cartwright::support)
