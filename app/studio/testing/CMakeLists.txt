cartwright_library(QT PUBLIC cartwright::panels::playtest cartwright::studio::game)
