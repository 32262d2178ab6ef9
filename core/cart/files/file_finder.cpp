#include "cart/files/file_finder.h"

#include "cart/model/cart_names.h"
#include "cart/model/lines.h"

#include <algorithm>

namespace cart {
namespace {

namespace fs = std::filesystem;

/// Links and `..` can make the ways to one file multiply.
constexpr size_t mostWays = 16;

} // namespace

const FileFinder::Listing& FileFinder::listingOf(const fs::path& folder) {
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (isNew) {
        std::error_code unreadable;
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, unreadable); entry != fs::directory_iterator();
             entry.increment(unreadable))
            listing->second.emplace(lowerCase(entry->path().filename().string()), entry->path().filename());
    }
    return listing->second;
}

fs::path FileFinder::find(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    fs::path spelled = folder / name;
    if (std::error_code unreadable; fs::exists(spelled, unreadable))
        return spelled;

    std::vector<fs::path> ways{fs::path(name).root_path()};
    for (const fs::path& part : fs::path(name).relative_path()) {
        std::vector<fs::path> further;
        for (const fs::path& way : ways) {
            if (part.empty() || part == "." || part == "..") {
                further.push_back(way / part);
                continue;
            }
            const auto [first, end] = listingOf(folder / way).equal_range(lowerCase(part.string()));
            for (auto entry = first; entry != end && further.size() < mostWays; ++entry)
                further.push_back(way / entry->second);
        }
        ways = std::move(further);
    }
    std::ranges::sort(ways);
    if (ways.size() > 1)
        throw differOnlyInCase(ways[0].generic_string(), ways[1].generic_string());
    return ways.empty() ? spelled : folder / ways.front();
}

} // namespace cart
