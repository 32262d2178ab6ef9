cartwright_library(PUBLIC cartwright::replay)
