cartwright_library(QT PUBLIC cartwright::font cartwright::map cartwright::studio::shell)
