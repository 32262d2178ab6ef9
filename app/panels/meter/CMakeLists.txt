cartwright_library(QT PUBLIC cartwright::document cartwright::lang::lint cartwright::fit::planning cartwright::panels::console)
