cartwright_library(QT PUBLIC cartwright::common cartwright::document cartwright::lang::lint)
