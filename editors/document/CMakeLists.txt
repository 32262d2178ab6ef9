cartwright_library(QT PUBLIC cartwright::cart cartwright::lang Qt6::Gui)
