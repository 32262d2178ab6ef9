cartwright_library(QT PUBLIC cartwright::common cartwright::lang cartwright::vm)
cartwright_folders()
