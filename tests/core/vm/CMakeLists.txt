cartwright_tests(CORE LINK cartwright::support cartwright::vm::hosts)
