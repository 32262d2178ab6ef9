cartwright_library(
    SOURCES
        buttons.cpp
        console.cpp
        display.cpp
        memory.cpp
    PUBLIC cartwright::cart
)
