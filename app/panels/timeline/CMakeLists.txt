cartwright_library(QT PUBLIC cartwright::panels::gauges cartwright::player)
