cartwright_library(PUBLIC cartwright::cart::pictures cartwright::lang::assist cartwright::vm::machine Qt6::Core
    third_party::zlib)
