cartwright_library(QT PUBLIC cartwright::document cartwright::lang::lint cartwright::minify cartwright::panels::console)
