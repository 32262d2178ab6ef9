cartwright_library(QT PUBLIC cartwright::code::pane cartwright::panels::console cartwright::panels::timeline
    cartwright::studio::files)
