cartwright_library(
    SOURCES
        message.cpp
    PRIVATE PNG::PNG PkgConfig::MD
)
