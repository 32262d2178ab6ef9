cartwright_library(PUBLIC cartwright::cart::compression)
