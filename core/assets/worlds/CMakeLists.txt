cartwright_library(PUBLIC cartwright::project cartwright::tiled)
