cartwright_library(PUBLIC cartwright::lang::lint)
