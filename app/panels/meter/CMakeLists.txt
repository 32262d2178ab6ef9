cartwright_library(QT PUBLIC cartwright::common cartwright::document cartwright::minify cartwright::panels)
