cartwright_library(PUBLIC cartwright::vm PRIVATE PkgConfig::ZSTD Threads::Threads)
