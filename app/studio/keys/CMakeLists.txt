cartwright_library(QT PUBLIC cartwright::code::popups cartwright::studio::shell)
