cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::common cartwright::document PRIVATE
    third_party::rtmidi)
