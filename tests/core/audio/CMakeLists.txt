cartwright_tests(LINK cartwright::audio)
