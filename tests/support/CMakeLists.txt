cartwright_library(PUBLIC cartwright::cart::pictures cartwright::vm::machine Qt6::Core)
