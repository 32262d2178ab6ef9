cartwright_library(QT PUBLIC cartwright::common cartwright::replay)
