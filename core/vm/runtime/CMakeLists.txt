cartwright_library(PUBLIC cartwright::audio::synth cartwright::console cartwright::lang::builtins
    cartwright::lang::compiler cartwright::platform::memory cartwright_lua)
