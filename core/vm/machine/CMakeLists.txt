cartwright_library(PUBLIC cartwright::vm::api cartwright::vm::live)
