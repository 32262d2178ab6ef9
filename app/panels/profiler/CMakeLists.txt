cartwright_library(QT PUBLIC cartwright::panels cartwright::player)
