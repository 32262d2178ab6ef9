cartwright_library(PUBLIC cartwright::vm::machine PRIVATE third_party::zstd Threads::Threads)
