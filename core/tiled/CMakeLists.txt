cartwright_library(PUBLIC cartwright::cart::model third_party::json PRIVATE cartwright::platform third_party::expat
    third_party::zlib third_party::zstd)
