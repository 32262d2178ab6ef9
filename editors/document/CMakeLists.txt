cartwright_library(QT PUBLIC cartwright::compare cartwright::project Qt6::Gui)
