cartwright_library(PUBLIC cartwright::vm::runtime)
