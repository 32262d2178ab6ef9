cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::bundle cartwright::debug cartwright::map
    cartwright::minify cartwright::past cartwright::support)
