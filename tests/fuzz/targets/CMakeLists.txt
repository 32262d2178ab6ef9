cartwright_library(QT PUBLIC cartwright::support PRIVATE cartwright::bundle cartwright::map cartwright::minify)
