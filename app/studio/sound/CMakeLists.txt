cartwright_library(QT PUBLIC cartwright::music cartwright::sfx cartwright::studio::shell)
