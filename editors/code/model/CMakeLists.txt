cartwright_library(QT PUBLIC cartwright::canvas cartwright::lang::lint cartwright::lang::literals)
