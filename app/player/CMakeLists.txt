cartwright_library(QT PUBLIC cartwright::common cartwright::console cartwright::debug cartwright::pads Qt6::OpenGLWidgets
    PRIVATE Qt6::Multimedia SDL3::SDL3)
