cartwright_library(PUBLIC cartwright::console PRIVATE SDL3::SDL3)
