cartwright_tests(CORE LINK cartwright::audio::editing)
