cartwright_library(QT PUBLIC cartwright::document cartwright::player PRIVATE cartwright::panels::console)
