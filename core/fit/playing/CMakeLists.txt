cartwright_library(PUBLIC cartwright::bundle cartwright::fit::tokens cartwright::replay PRIVATE cartwright::playtest)
