cartwright_library(PRIVATE GIF::GIF PNG::PNG PkgConfig::MD)
