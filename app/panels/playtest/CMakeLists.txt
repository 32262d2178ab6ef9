cartwright_library(QT PUBLIC cartwright::panels::debugger cartwright::playtest)
