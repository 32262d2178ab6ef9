cartwright_tests(NAMES folder_host LINK cartwright::vm)
cartwright_tests(NAMES language library limits machine timing LINK cartwright::support)
