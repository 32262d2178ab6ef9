cartwright_library(PUBLIC cartwright::replay Qt6::Core)
