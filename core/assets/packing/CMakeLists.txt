cartwright_library(PUBLIC cartwright::cart::pictures cartwright::project PRIVATE cartwright::lang::literals)
