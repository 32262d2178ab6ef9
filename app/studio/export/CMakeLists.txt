cartwright_library(QT PUBLIC cartwright::panels::gauges cartwright::panels::shipping cartwright::studio::shell)
