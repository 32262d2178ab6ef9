cartwright_library(PUBLIC cartwright::audio::synth)
