cartwright_library(QT PUBLIC cartwright::audio::editing cartwright::common cartwright::past cartwright::pads
    cartwright::vm::hosts Qt6::OpenGLWidgets PRIVATE SDL3::SDL3)
