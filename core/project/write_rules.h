#pragma once

#include "cart/model/message.h"

#include <filesystem>
#include <optional>
#include <set>

namespace project {

/// Which files of its project a trusted cart may write. It must never come to run anything on the user's machine.
class WriteRules {
public:
    /// Reads the scripts that the build command leads to.
    WriteRules(const std::filesystem::path& folder, const std::string& buildCommand);

    /// Empty if printh(), or with `isStore` cstore(), may write the file at that path.
    std::optional<cart::Message> refusalOf(const std::filesystem::path& file, bool isStore) const;

private:
    /// With no links in it.
    std::filesystem::path m_folder;
    /// The last parts of all that looks like a path, in lower case.
    std::set<std::string> m_inCommand, m_inScripts;
};

} // namespace project
