cartwright_library(PUBLIC cartwright::bundle cartwright::minify cartwright::replay cartwright::vm::hosts PRIVATE
    third_party::json third_party::zlib third_party::zip)
