cartwright_tests(NAMES timing LINK cartwright::player)
cartwright_tests(WINDOW NAMES game_panel LINK cartwright::player SDL3::SDL3)
