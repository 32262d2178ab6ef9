cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::common cartwright::debug cartwright::pads
    cartwright::vm::hosts Qt6::OpenGLWidgets PRIVATE SDL3::SDL3)
