cartwright_library(QT PUBLIC cartwright::common cartwright::document PRIVATE cartwright::console)
