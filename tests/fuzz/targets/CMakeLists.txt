cartwright_library(QT PUBLIC cartwright::assets::building cartwright::audio::editing cartwright::bundle cartwright::debug cartwright::lang::literals cartwright::map
    cartwright::minify cartwright::past cartwright::support)
