cartwright_library(QT PUBLIC cartwright::document cartwright::minify cartwright::panels::console)
