cartwright_tests(NAMES folder_host LINK cartwright::vm)
cartwright_tests(NAMES drawing language library limits machine timing LINK cartwright::support)
