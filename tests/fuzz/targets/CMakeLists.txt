cartwright_library(QT PUBLIC cartwright::assets::building cartwright::audio::editing cartwright::bundle cartwright::debug cartwright::lang::literals cartwright::map
    cartwright::fit::planning cartwright::past cartwright::support)
