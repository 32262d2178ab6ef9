cartwright_tests(NAMES state text pause_menu LINK cartwright::console)
cartwright_tests(NAMES pipeline LINK cartwright::console rapidcheck)
