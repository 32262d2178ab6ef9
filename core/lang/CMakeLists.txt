cartwright_library(
    SOURCES
        arithmetic.cpp
        lexer.cpp
        measure.cpp
        numerals.cpp
        parser.cpp
        source.cpp
        tree_builder.cpp
    PUBLIC cartwright::cart
)
