cartwright_library(PUBLIC cartwright::bundle cartwright::minify cartwright::replay
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB zip::zip resolv)
