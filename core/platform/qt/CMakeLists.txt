# The part that needs Qt. Nothing in the core links it.
cartwright_library(QT PUBLIC Qt6::Gui)
