add_subdirectory(checks)
cartwright_tests(CORE LINK cartwright::reference::checks)
cartwright_program(cartwright-check-carts SOURCES check_carts.cpp LINK cartwright::reference::checks)
