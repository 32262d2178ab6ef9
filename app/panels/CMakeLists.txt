cartwright_library(QT PUBLIC cartwright::common cartwright::lang cartwright::replay)
cartwright_folders()
