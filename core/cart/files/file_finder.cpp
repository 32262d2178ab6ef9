#include "cart/files/file_finder.h"

#include "cart/model/cart_names.h"
#include "cart/model/lines.h"
#include "platform/paths.h"

#include <algorithm>

namespace cart {
namespace {

namespace fs = std::filesystem;

/// Links and `..` can make the ways to one file multiply.
constexpr size_t mostWays = 16;

/// Where letters' case does not count, a file is there under any spelling.
bool isSurelySpelledSo(const fs::path& folder, const std::string& name) {
    std::error_code unreadable;
    std::string other = name;
    for (char& byte : other)
        byte ^= (byte | ' ') >= 'a' && (byte | ' ') <= 'z' ? ' ' : 0;
    return fs::exists(folder / name, unreadable) && !fs::exists(folder / other, unreadable);
}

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
    if (!platform::isSafeToLookUp(name))
        throw Error(Message::tr("%1: on Windows, a cart cannot use a file of this name").arg(name));
    fs::path spelled = folder / name;
    if (isSurelySpelledSo(folder, name))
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
    if (std::ranges::count(ways, fs::path(name)) > 0)
        return spelled;
    std::ranges::sort(ways);
    if (ways.size() > 1)
        throw differOnlyInCase(ways[0].generic_string(), ways[1].generic_string());
    return ways.empty() ? spelled : folder / ways.front();
}

bool FileFinder::isSpelledSo(const fs::path& folder, const std::string& name) {
    return fs::exists(folder / name) && find(folder, name) == folder / name;
}

} // namespace cart
