cartwright_library(PUBLIC cartwright::assets::packing cartwright::assets::sources
    PRIVATE cartwright::lang::literals third_party::zlib)
