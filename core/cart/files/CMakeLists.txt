cartwright_library(PUBLIC cartwright::cart::compression cartwright::cart::pictures PRIVATE PkgConfig::MD)
