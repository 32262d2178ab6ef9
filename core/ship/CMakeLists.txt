cartwright_library(PUBLIC cartwright::bundle cartwright::minify cartwright::replay cartwright::vm::hosts PRIVATE
    nlohmann_json::nlohmann_json ZLIB::ZLIB zip::zip)
