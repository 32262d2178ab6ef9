cartwright_library(QT PUBLIC cartwright::lang::literals cartwright::sprite)
