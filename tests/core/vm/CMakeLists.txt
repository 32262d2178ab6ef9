cartwright_tests(NAMES folder_host LINK cartwright::vm)
