cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::common cartwright::document PRIVATE
    ${RTMIDI_LDFLAGS})
# Without RtMidi's compiler options, which the precompiled headers were not made with.
target_include_directories(cartwright_sound SYSTEM PRIVATE ${RTMIDI_INCLUDE_DIRS})
