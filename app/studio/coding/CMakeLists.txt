cartwright_library(QT PUBLIC cartwright::code::panels cartwright::code::pickers cartwright::panels::gauges cartwright::panels::meter
    cartwright::studio::shell)
