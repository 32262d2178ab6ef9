cartwright_library(QT PUBLIC cartwright::canvas PRIVATE third_party::zlib third_party::zstd)
