cartwright_library(PUBLIC cartwright::cart::files cartwright::lang::analysis PRIVATE cartwright::tiled third_party::json)
