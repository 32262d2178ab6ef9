cartwright_library(QT PUBLIC cartwright::common cartwright::vm::runtime)
