cartwright_folders()
cartwright_program(cartwright SOURCES main.cpp LINK cartwright::studio::window)
cartwright_use_headers(cartwright widget)
