cartwright_library(PUBLIC cartwright::vm PRIVATE zstd::zstd Threads::Threads)
