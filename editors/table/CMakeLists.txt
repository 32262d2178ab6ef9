cartwright_library(QT PUBLIC cartwright::canvas cartwright::lang::literals)
