cartwright_library(PUBLIC cartwright::lang::syntax)
