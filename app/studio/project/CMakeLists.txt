cartwright_library(QT PUBLIC cartwright::panels::project cartwright::studio::game)
