# By name, like libpng, since programs that use the private Qt get the libraries beside it.
cartwright_library(QT PUBLIC cartwright::canvas PRIVATE z zstd)
