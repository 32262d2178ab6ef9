cartwright_tests(CORE LINK cartwright::assets::building cartwright::compare cartwright::lang::literals cartwright::minify cartwright::replay
    cartwright::support)
