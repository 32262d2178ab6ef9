cartwright_library(QT PUBLIC cartwright::player)
