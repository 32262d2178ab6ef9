cartwright_library(QT PUBLIC cartwright::compare cartwright::lang Qt6::Gui)
