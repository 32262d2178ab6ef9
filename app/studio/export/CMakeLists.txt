cartwright_library(QT PUBLIC cartwright::panels::shipping cartwright::studio::game)
