cartwright_library(PUBLIC cartwright::project cartwright::vm::runtime)
