cartwright_library(QT PUBLIC cartwright::sprite cartwright::table)
