cartwright_library(PUBLIC cartwright::fit::planning cartwright::vm::hosts PRIVATE cartwright::playtest
    third_party::json third_party::zlib third_party::zip)
