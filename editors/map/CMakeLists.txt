cartwright_library(QT PUBLIC cartwright::canvas)
