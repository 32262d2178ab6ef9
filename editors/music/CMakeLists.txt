cartwright_library(QT PUBLIC cartwright::sound)
