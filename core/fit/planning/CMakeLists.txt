cartwright_library(PUBLIC cartwright::fit::packing cartwright::fit::playing PRIVATE cartwright::playtest)
