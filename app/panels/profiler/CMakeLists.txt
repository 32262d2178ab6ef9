cartwright_library(QT PUBLIC cartwright::panels::console cartwright::panels::gauges cartwright::player)
