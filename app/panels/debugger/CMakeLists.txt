cartwright_library(QT PUBLIC cartwright::panels::profiler)
