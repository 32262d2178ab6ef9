cartwright_library(PUBLIC cartwright::audio::synth cartwright::console cartwright::lang::builtins
    cartwright::lang::compiler cartwright_lua)
