cartwright_library(QT PUBLIC cartwright::audio::synth cartwright::common cartwright::document)
