cartwright_library(QT PUBLIC cartwright::support PRIVATE cartwright::map cartwright::minify)
