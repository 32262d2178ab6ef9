cartwright_library(PUBLIC cartwright::lang::savings)
