cartwright_library(QT PUBLIC cartwright::compare cartwright::lang::shapes cartwright::project Qt6::Gui)
