cartwright_library(QT PUBLIC cartwright::canvas cartwright::panels::shipping cartwright::studio::game)
