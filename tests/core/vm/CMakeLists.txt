cartwright_tests(LINK cartwright::support cartwright::vm::hosts)
