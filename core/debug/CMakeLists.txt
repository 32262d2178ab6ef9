cartwright_library(PUBLIC cartwright::lang::shapes cartwright::replay)
