cartwright_tests(NAMES p8 binary_formats files LINK cartwright::cart)
target_include_directories(cart_binary_formats_test SYSTEM PRIVATE ${PNG_INCLUDE_DIRS})
cartwright_tests(NAMES text LINK cartwright::cart rapidcheck)
