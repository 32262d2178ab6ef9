cartwright_library(PUBLIC cartwright::minify)
