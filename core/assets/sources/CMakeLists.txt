cartwright_library(PUBLIC cartwright::project PRIVATE cartwright::lang::literals third_party::zlib)
