cartwright_library(PUBLIC cartwright::fit::tokens)
