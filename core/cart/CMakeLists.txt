cartwright_library(PRIVATE GIF::GIF PNG::PNG PkgConfig::MD
    NOT_IN_PLAYER cart_.* cartridge_picture colour_fit compress_tightly files gif p8_.* pictures png)
