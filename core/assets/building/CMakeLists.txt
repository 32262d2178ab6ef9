cartwright_library(PUBLIC cartwright::assets::packing cartwright::assets::sources cartwright::assets::worlds
    PRIVATE cartwright::lang::literals third_party::zlib)
