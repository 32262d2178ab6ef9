cartwright_library(PUBLIC cartwright::vm Qt6::Core)
