cartwright_program(cartwright-cli
    SOURCES
        convert.cpp
        count.cpp
        main.cpp
        open_cart.cpp
        report.cpp
    LINK cartwright::lang CLI11::CLI11
)
