cartwright_library(PUBLIC cartwright::lang::builtins cartwright::lang::compiler)
