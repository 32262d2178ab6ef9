cartwright_library(PUBLIC cartwright::bundle cartwright::minify cartwright::project cartwright::replay
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB zip::zip resolv)
