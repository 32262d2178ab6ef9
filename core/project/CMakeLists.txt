cartwright_library(PUBLIC cartwright::cart::files cartwright::lang::analysis PRIVATE third_party::json)
