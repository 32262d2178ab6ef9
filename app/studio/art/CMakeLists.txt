cartwright_library(QT PUBLIC cartwright::map cartwright::sprite cartwright::studio::shell)
