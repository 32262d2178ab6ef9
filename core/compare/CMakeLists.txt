cartwright_library(PUBLIC cartwright::cart)
target_include_directories(cartwright_compare SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
