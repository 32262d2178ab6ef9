cartwright_library(QT PUBLIC cartwright::canvas PRIVATE cartwright::lang::literals)
