cartwright_library(PUBLIC cartwright::cart::model)
