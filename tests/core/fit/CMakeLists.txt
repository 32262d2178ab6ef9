cartwright_tests(CORE LINK cartwright::fit::planning cartwright::support)
