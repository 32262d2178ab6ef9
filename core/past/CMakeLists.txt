cartwright_library(PUBLIC cartwright::debug)
