#include "vm/hosts/folder_host.h"

#include "cart/files/cart_file.h"
#include "cart/files/file_finder.h"
#include "cart/files/files.h"
#include "cart/model/cart_names.h"
#include "cart/model/error.h"
#include "cart/pictures/gif.h"
#include "cart/pictures/png.h"
#include "platform/system.h"
#include "project/includes.h"

#include <algorithm>
#include <fstream>

namespace vm {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

constexpr std::string_view storeFolder = "cstore";
constexpr std::string_view storeExtension = ".cstore";
/// Then come the cart's data as its file had it, and as cstore() left it.
constexpr std::string_view storeHeader = "cartwright cstore 1\n";
constexpr size_t maxWarnings = 20;
constexpr std::chrono::milliseconds timeBetweenSyncs{250};

/// A cart's name for a file, in its shortest form, such as "levels/two.p8". Empty for the folder itself.
std::string tidyName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (std::ranges::any_of(name, [](uint8_t byte) { return byte < ' '; }))
        throw Error(Message::tr("the cart named a file with control characters"));
    const fs::path path = fs::path(name).lexically_normal();
    if (path.has_root_path() || (!path.empty() && *path.begin() == ".."))
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name));
    return path == "." ? std::string() : path.generic_string();
}

/// Where a tidy name really leads. Symbolic links are followed only if they stay within the folder.
fs::path inside(const fs::path& folder, const fs::path& name) {
    const fs::path root = fs::weakly_canonical(fs::absolute(folder));
    fs::path real = fs::weakly_canonical(root / name);
    const fs::path way = real.lexically_relative(root);
    bool leaves = way.empty() || *way.begin() == "..";
    // A link that is still in the path leads nowhere yet, and writing through it could make a file anywhere.
    for (fs::path part = real; !leaves && part != root && part.has_relative_path(); part = part.parent_path())
        leaves = fs::is_symlink(part);
    if (leaves)
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name.string()));
    return real;
}

std::string dataName(const std::string& name) {
    std::string tidy = tidyName(name);
    if (tidy.empty() || *fs::path(tidy).begin() == storeFolder)
        throw Error(Message::tr("%1: a cart cannot use a file of this name").arg(name));
    return tidy;
}

void spend(std::map<fs::path, size_t>& allowance, const fs::path& path, size_t bytes, bool append) {
    if (allowance.size() == FolderHost::maxFiles && !allowance.contains(path))
        throw Error(Message::tr("the cart has written %1 files, and may start no more").arg(FolderHost::maxFiles));
    size_t total = bytes;
    for (const auto& [file, size] : allowance)
        total += append || file != path ? size : 0;
    if (total > FolderHost::maxBytes)
        throw Error(Message::tr("the cart has written %1 MiB, and may write no more").arg(FolderHost::maxBytes >> 20));
    allowance[path] = (append ? allowance[path] : 0) + bytes;
    fs::create_directories(path.parent_path());
}

/// Quick, because it never makes the file system wait for the disk, as emptying or replacing a file does.
void writeInPlace(const fs::path& path, std::string_view bytes, bool append) {
    if (fs::exists(path) && !fs::is_regular_file(path))
        throw Error(Message::tr("%1: this is not an ordinary file").arg(path.string()));
    std::ofstream file(path, std::ios::binary | (append || !fs::exists(path) ? std::ios::app : std::ios::in));
    if (!(file << bytes << std::flush))
        throw Error(Message::tr("%1: cannot write the file").arg(path.string()));
    if (!append)
        fs::resize_file(path, bytes.size());
}

} // namespace

FolderHost::FolderHost(fs::path cartFolder, fs::path dataFolder)
    : m_cartFolder(std::move(cartFolder)), m_dataFolder(std::move(dataFolder)) {}

template <class Action>
void FolderHost::attempt(Action action) {
    try {
        action();
    } catch (const Error& error) {
        warnOnce(error.message());
    } catch (const fs::filesystem_error& error) {
        warnOnce(Message::verbatim(error.path1().string() + ": " + error.code().message()));
    }
}

void FolderHost::warnOnce(const Message& message) {
    if (m_warnings.size() < maxWarnings && m_warnings.insert(message.text()).second)
        warn(message);
}

CivilTime FolderHost::now(bool local) {
    const std::tm time = platform::calendarTime(local);
    return {time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec};
}

Game FolderHost::begin(Game game) {
    m_first = game;
    m_loaded[game.name] = game.data;
    attempt([&] { addStored(game); });
    return game;
}

std::optional<Game> FolderHost::original(const std::string& name) const {
    if (m_first && m_first->name == name)
        return m_first;
    if (m_cartFolder.empty() || !cart::formatOf(name))
        return std::nullopt;
    const fs::path path = inside(m_cartFolder, name);
    if (!fs::exists(path))
        return std::nullopt;
    const cart::Cart cart = cart::decode(cart::readFile(path), name);
    return Game{name, cart.data, project::withIncludes(m_cartFolder, name, cart.code)};
}

/// The store mirrors the carts' whole paths, so that games whose files have the same name stay apart.
fs::path FolderHost::storePath(const std::string& name) const {
    const fs::path folder = m_cartFolder.empty() ? "unsaved" : fs::weakly_canonical(fs::absolute(m_cartFolder));
    return inside(m_dataFolder, storeFolder / folder.relative_path() / name);
}

bool FolderHost::addStored(Game& game) const {
    const fs::path path = storePath(game.name + std::string(storeExtension));
    if (!fs::exists(path))
        return false;
    const std::string stored = cart::readFile(path);
    const size_t size = game.data.size();
    if (!stored.starts_with(storeHeader) || stored.size() != storeHeader.size() + 2 * size)
        throw Error(Message::tr("%1: this is not data that cstore() wrote, so it is ignored").arg(path.string()));
    // Whoever wrote last wins: a byte that the author has changed since keeps the author's value.
    for (size_t at = 0; at < size; ++at)
        if (game.data[at] == static_cast<uint8_t>(stored[storeHeader.size() + at]))
            game.data[at] = stored[storeHeader.size() + size + at];
    return true;
}

std::optional<Game> FolderHost::cartNamed(const std::string& name) {
    if (std::optional<Game> found = original(name)) {
        m_loaded[name] = found->data;
        attempt([&] { addStored(*found); });
        return found;
    }
    Game made{name, cart::blankData(), {}};
    return addStored(made) ? std::optional(std::move(made)) : std::nullopt;
}

std::string FolderHost::folderAsOnDisk(const std::string& folder) const {
    if (m_cartFolder.empty() || folder.empty())
        return folder;
    return tidyName(cart::FileFinder().find(m_cartFolder, folder).lexically_relative(m_cartFolder).string());
}

std::optional<Game> FolderHost::loadCart(const std::string& name) {
    std::optional<Game> found;
    attempt([&] {
        const std::string_view mark = name.starts_with('#') ? "#" : "";
        const std::string tidy = tidyName(name.substr(mark.size()));
        // Most names are spelled as their files are, and need no listing.
        for (const char* const extension : cart::cartExtensions) {
            found = cartNamed(tidy + extension);
            if (found)
                return;
        }
        const fs::path folder = folderAsOnDisk(fs::path(tidy).parent_path().string());
        const std::string wanted = std::string(mark) + fs::path(tidy).filename().string();
        if (const auto file = cart::cartMeant(wanted, namesIn(folder.string(), SIZE_MAX)))
            found = cartNamed((folder / *file).generic_string());
    });
    return found;
}

void FolderHost::storeCart(const std::string& name, const cart::Data& data) {
    attempt([&] {
        std::string full = tidyName(name);
        if (!m_loaded.contains(full) && !cart::formatOf(full))
            full += ".p8";
        cart::Data before = cart::blankData();
        if (m_loaded.contains(full))
            before = m_loaded[full];
        else if (const std::optional<Game> game = original(full))
            before = game->data;

        std::string bytes(storeHeader);
        bytes.append(before.begin(), before.end()).append(data.begin(), data.end());
        const fs::path path = storePath(full + std::string(storeExtension));
        spend(m_stores, path, bytes.size(), false);
        cart::writeAtomically(path, bytes);
    });
}

std::vector<std::string> FolderHost::namesIn(const std::string& folder, size_t most) const {
    std::set<std::string> names;
    const auto scan = [&](const fs::path& path, std::string_view suffix) {
        if (!fs::is_directory(path))
            return;
        for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
            const std::string name = entry.path().filename().string();
            std::error_code unreadable;
            if (name.starts_with('.'))
                continue;
            if (entry.is_directory(unreadable))
                names.insert(name + '/');
            else if (name.ends_with(suffix) && cart::formatOf(name.substr(0, name.size() - suffix.size())))
                names.insert(name.substr(0, name.size() - suffix.size()));
            if (names.size() > most)
                names.erase(std::prev(names.end()));
        }
    };
    if (!m_cartFolder.empty())
        scan(inside(m_cartFolder, folder), "");
    scan(storePath(folder), storeExtension);
    return {names.begin(), names.end()};
}

std::vector<std::string> FolderHost::listCarts(const std::string& folder) {
    std::vector<std::string> names;
    attempt([&] { names = namesIn(folderAsOnDisk(tidyName(folder)), maxListed); });
    return names;
}

std::optional<std::string> FolderHost::encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) {
    return isVideo ? cart::encodeGif(pictures, scale) : cart::encodePng(pictures.front(), scale);
}

std::optional<std::string> FolderHost::readData(const std::string& name) {
    std::optional<std::string> bytes;
    attempt([&] {
        if (const fs::path path = inside(m_dataFolder, dataName(name)); fs::exists(path))
            bytes = cart::readFile(path);
    });
    return bytes;
}

void FolderHost::writeData(const std::string& name, std::string_view bytes, bool append) {
    attempt([&] {
        const fs::path path = inside(m_dataFolder, dataName(name));
        const bool isSave = !append && name.ends_with(".p8d.txt");
        spend(isSave ? m_saves : m_logs, path, bytes.size(), append);
        // A cart that saved without pause would stall the console if every save waited for the disk.
        if (isSave && std::chrono::steady_clock::now() >= m_nextSync) {
            cart::writeAtomically(path, bytes);
            m_nextSync = std::chrono::steady_clock::now() + timeBetweenSyncs;
        } else {
            writeInPlace(path, bytes, append);
        }
    });
}

fs::path usualDataFolder() {
    const fs::path own = platform::dataFolder();
    return own.empty() ? own : own / "data";
}

} // namespace vm
