cartwright_library(
    SOURCES
        engine.cpp
        oscillator.cpp
        pcm_queue.cpp
        playhead.cpp
        sequencer.cpp
        sound_string.cpp
        voice.cpp
        wav.cpp
    PUBLIC cartwright::cart
)
