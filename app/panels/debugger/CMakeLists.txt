cartwright_library(QT PUBLIC cartwright::profiler)
