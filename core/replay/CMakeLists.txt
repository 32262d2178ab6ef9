cartwright_library(PUBLIC cartwright::vm::machine PRIVATE zstd::zstd Threads::Threads)
