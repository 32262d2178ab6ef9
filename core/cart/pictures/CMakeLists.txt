cartwright_library(PUBLIC cartwright::cart::model PRIVATE GIF::GIF PNG::PNG)
