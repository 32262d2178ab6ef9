cartwright_library(PUBLIC cartwright::vm::machine)
