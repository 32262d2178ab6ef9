cartwright_library(PUBLIC cartwright::lang::analysis)
