cartwright_library(QT PUBLIC cartwright::code::pane cartwright::table)
