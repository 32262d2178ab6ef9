#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace project {

/// The settings that a team shares, in a file that is made when first needed. docs/projects.md describes it. What
/// cannot be read or written throws cart::Error.
struct ProjectFile {
    static constexpr const char* name = "cartwright.json";
    static constexpr size_t longestCommand = 1000;

    /// The start cart's path from the folder. Empty if none was chosen.
    std::string start;
    /// One line of visible text, or empty.
    std::string build;

    /// All empty if the folder has none.
    static ProjectFile read(const std::filesystem::path& folder);
    /// `file` names it in messages.
    static ProjectFile parse(std::string_view text, const std::string& file);
    /// Keeps whatever else the file holds.
    void write(const std::filesystem::path& folder) const;

    bool operator==(const ProjectFile&) const = default;
};

} // namespace project
