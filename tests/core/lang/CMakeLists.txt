cartwright_tests(CORE LINK cartwright::debug cartwright::minify cartwright::project cartwright::support)
