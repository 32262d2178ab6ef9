cartwright_library(QT PUBLIC cartwright::assets::building cartwright::compare cartwright::lang::shapes cartwright::project Qt6::Gui)
