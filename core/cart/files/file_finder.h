#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace cart {

/// Finds files as Windows and macOS do, whatever the case of the letters A to Z in their names. It lists each folder
/// at most once, so make a new one to see what has changed.
class FileFinder {
public:
    /// `name` may have folders in it, with either kind of slash. A file that is spelled just so comes first. If there
    /// is none in any case, the path is as it was spelled. Otherwise it is as the disk spells it, on any
    /// system. Throws cart::Error if two fit equally well, or if the name is not safe to look up.
    std::filesystem::path find(const std::filesystem::path& folder, std::string name);
    /// Whether there is a file of that name, in just that case.
    bool isSpelledSo(const std::filesystem::path& folder, const std::string& name);

private:
    /// By their names in lower case.
    using Listing = std::multimap<std::string, std::filesystem::path>;

    const Listing& listingOf(const std::filesystem::path& folder);

    std::map<std::filesystem::path, Listing> m_listings;
};

} // namespace cart
