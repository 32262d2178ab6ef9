cartwright_library(QT PUBLIC cartwright::code::panels cartwright::panels::gauges cartwright::panels::meter
    cartwright::studio::shell)
