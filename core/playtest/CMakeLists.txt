cartwright_library(PUBLIC cartwright::debug cartwright::vm::hosts PRIVATE cartwright::platform Threads::Threads)
