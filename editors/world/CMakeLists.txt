cartwright_library(QT PUBLIC cartwright::asset cartwright::map)
