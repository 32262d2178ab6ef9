cartwright_library(PRIVATE GIF::GIF PNG::PNG PkgConfig::MD
    NOT_IN_PLAYER cart_file cart_image cartridge_picture colour_fit compress_tightly file_finder files gif p8_.* pictures png)
