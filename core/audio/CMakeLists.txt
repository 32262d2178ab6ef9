cartwright_library(
    SOURCES
        engine.cpp
        oscillator.cpp
        pcm_queue.cpp
        playhead.cpp
        sequencer.cpp
        sound_string.cpp
        voice.cpp
    PUBLIC cartwright::cart
)
