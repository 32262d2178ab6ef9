cartwright_library(
    SOURCES
        cart.cpp
        compress.cpp
        copy_finder.cpp
        decompress.cpp
        files.cpp
        font.cpp
        message.cpp
        p8scii.cpp
        palette.cpp
        tabs.cpp
    PRIVATE PNG::PNG PkgConfig::MD
)
