cartwright_library(QT PUBLIC cartwright::code::pane cartwright::panels::debugger cartwright::studio::shell)
