cartwright_library(PUBLIC cartwright::lang::builtins cartwright::replay)
