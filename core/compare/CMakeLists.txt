cartwright_library(PUBLIC cartwright::cart::files PRIVATE third_party::dtl)
# dtl 1.20 has a member that does not compile, though nothing calls it.
target_compile_options(cartwright_compare PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fdelayed-template-parsing>)
