cartwright_library(PUBLIC cartwright::cart::files cartwright::lang::analysis PRIVATE nlohmann_json::nlohmann_json)
