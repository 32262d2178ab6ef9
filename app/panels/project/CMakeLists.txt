cartwright_library(QT PUBLIC cartwright::code::model)
