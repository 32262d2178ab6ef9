#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

namespace projecttree {

/// The files in a folder and below it, those nearest to the top first. What is hidden, or belongs to a package manager,
/// is left out, and links to folders are not followed.
struct FolderListing {
    static constexpr size_t mostFiles = 5000;

    /// Paths from the folder, in order.
    std::vector<std::string> files;
    /// Whether there are more.
    bool isCut = false;

    static FolderListing of(const std::filesystem::path& folder, const std::stop_token& stop);
    bool operator==(const FolderListing&) const = default;
};

} // namespace projecttree
