cartwright_library(PUBLIC cartwright::cart::files)
target_include_directories(cartwright_compare SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
# dtl 1.20 has a member that does not compile, though nothing calls it.
target_compile_options(cartwright_compare PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing>)
