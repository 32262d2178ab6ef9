cartwright_library(PUBLIC cartwright::cart::files PRIVATE cartwright::tiled third_party::dtl)
# dtl 1.20 has a member that does not compile, though nothing calls it.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_compile_options(cartwright_compare PRIVATE -fdelayed-template-parsing -Wno-unknown-warning-option
        -Wno-delayed-template-parsing-in-cxx20)
endif()
