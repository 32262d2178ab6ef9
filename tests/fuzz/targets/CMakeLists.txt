cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::bundle cartwright::map cartwright::minify
    cartwright::replay cartwright::support)
