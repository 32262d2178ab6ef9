cartwright_tests(CORE LINK cartwright::debug cartwright::lang::literals cartwright::minify cartwright::project cartwright::support)
