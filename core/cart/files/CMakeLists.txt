cartwright_library(PUBLIC cartwright::cart::compression cartwright::cart::pictures cartwright::platform PRIVATE
    third_party::md)
