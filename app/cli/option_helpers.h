#pragma once

#include "cart/model/message.h"

#include <CLI/CLI.hpp>
#include <filesystem>

namespace cli {

inline std::string tr(const char* text) {
    return cart::Message::tr(text).text();
}

inline void addPath(CLI::App& command, const char* name, const char* kind, std::filesystem::path& path,
                    const std::string& purpose) {
    command.add_option_function<std::string>(
               name, [&path](const std::string& text) { path = text; }, purpose)
        ->type_name(kind);
}

} // namespace cli
