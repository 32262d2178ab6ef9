cartwright_library(PUBLIC cartwright::lang::assist)
