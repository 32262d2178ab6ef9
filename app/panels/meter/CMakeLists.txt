cartwright_library(QT PUBLIC cartwright::document cartwright::lang::assist cartwright::minify cartwright::panels::console)
