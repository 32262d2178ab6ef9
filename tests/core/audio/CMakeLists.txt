cartwright_tests(LINK cartwright::audio::editing)
