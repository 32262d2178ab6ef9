#include "vm/hosts/stored_data.h"

#include "cart/files/file_finder.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "platform/paths.h"
#include "vm/hosts/cart_paths.h"

#include <algorithm>

namespace vm {
namespace {

namespace fs = std::filesystem;

/// Then come the cart's data as its file had it, and as cstore() left it.
constexpr std::string_view storeHeader = "cartwright cstore 1\n";

} // namespace

/// The store mirrors the carts' whole paths, so that games whose files have the same name stay apart.
fs::path StoredData::folderFor(const std::string& folder) const {
    const fs::path own = m_cartFolder.empty() ? "unsaved" : platform::mirrorOf(platform::realPath(m_cartFolder));
    return inside(m_dataFolder, folderName / own / folder);
}

fs::path StoredData::fileFor(const std::string& cart) const {
    return folderFor(cart + std::string(extension));
}

std::vector<std::string> StoredData::carts() const {
    std::vector<std::string> names;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folderFor({}), absent)) {
        if (entry.path().extension() == extension)
            names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

bool StoredData::addTo(cart::Data& data, const std::string& cart) const {
    const fs::path path = fileFor(cart);
    if (!cart::FileFinder().isSpelledSo(folderFor({}), cart + std::string(extension)))
        return false;
    const std::string stored = cart::readFile(path);
    if (!stored.starts_with(storeHeader) || stored.size() != storeHeader.size() + 2 * data.size())
        throw cart::Error(
            cart::Message::tr("%1: this is not data that cstore() wrote, so it is ignored").arg(path.string()));
    // Whoever wrote last wins: a byte that the author has changed since keeps the author's value.
    for (size_t at = 0; at < data.size(); ++at)
        if (data[at] == static_cast<uint8_t>(stored[storeHeader.size() + at]))
            data[at] = stored[storeHeader.size() + data.size() + at];
    return true;
}

std::string StoredData::bytesOf(const cart::Data& authored, const cart::Data& stored) {
    return std::string(storeHeader).append(authored.begin(), authored.end()).append(stored.begin(), stored.end());
}

} // namespace vm
