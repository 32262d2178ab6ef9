#include "vm/hosts/folder_host.h"

#include "cart/files/cart_file.h"
#include "cart/files/file_finder.h"
#include "cart/files/files.h"
#include "cart/model/cart_names.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/pictures/gif.h"
#include "cart/pictures/png.h"
#include "platform/system.h"
#include "project/includes.h"
#include "vm/hosts/cart_paths.h"

#include <algorithm>
#include <fstream>

namespace vm {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

constexpr size_t maxWarnings = 20;
constexpr std::chrono::milliseconds timeBetweenSyncs{250};
/// Finding a file takes far longer than adding a line to it.
constexpr std::chrono::milliseconds timeBetweenLookUps{250};

std::string dataName(const std::string& name) {
    std::string tidy = tidyName(name);
    if (tidy.empty() || cart::lowerCase(fs::path(tidy).begin()->string()) == StoredData::folderName)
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
}

/// Quick, because it never makes the file system wait for the disk, as emptying or replacing a file does.
void writeInPlace(const fs::path& path, std::string_view bytes, bool append) {
    const fs::file_status status = fs::status(path);
    if (!fs::exists(status))
        fs::create_directories(path.parent_path());
    else if (!fs::is_regular_file(status))
        throw Error(Message::tr("%1: this is not an ordinary file").arg(path.string()));
    std::ofstream file(path, std::ios::binary | (append || !fs::exists(status) ? std::ios::app : std::ios::in));
    if (!(file << bytes << std::flush))
        throw Error(Message::tr("%1: cannot write the file").arg(path.string()));
    if (!append)
        fs::resize_file(path, bytes.size());
}

/// From the cart's own folder.
fs::path wayTo(const project::CodeSnapshot::File& include, const project::CartSnapshot& cart) {
    return fs::path(include.name).lexically_relative(fs::path(cart.code.cart.name).parent_path());
}

} // namespace

FolderHost::FolderHost(fs::path cartFolder, fs::path dataFolder)
    : m_cartFolder(std::move(cartFolder)), m_dataFolder(std::move(dataFolder)), m_stored(m_cartFolder, m_dataFolder) {}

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
    m_games.insert_or_assign(game.name, game);
    return *cartNamed(game.name);
}

void FolderHost::standIn(project::CartSnapshot cart) {
    m_games.erase(cart.name);
    if (hasUsed(cart.name))
        m_loaded[cart.name] = cart.data;
    const std::string name = cart.name;
    m_snapshots.insert_or_assign(name, std::move(cart));
}

void FolderHost::withdraw(const std::string& name) {
    m_games.erase(name);
    m_snapshots.erase(name);
}

const project::CartSnapshot* FolderHost::snapshotOf(const std::string& name) const {
    const auto found = m_snapshots.find(name);
    return found == m_snapshots.end() ? nullptr : &found->second;
}

std::optional<Game> FolderHost::original(const std::string& name) {
    if (const project::CartSnapshot* const cart = snapshotOf(name); cart && !m_games.contains(name))
        m_games.emplace(name, Game{name, cart->data, cart->code.expand(), {}, cart->assets, cart->code.packedAssets});
    if (const auto known = m_games.find(name); known != m_games.end())
        return known->second;
    if (m_cartFolder.empty() || !cart::formatOf(name))
        return std::nullopt;
    const fs::path path = inside(m_cartFolder, name);
    if (!cart::FileFinder().isSpelledSo(m_cartFolder, name))
        return std::nullopt;
    const cart::Cart cart = cart::decode(cart::readFile(path), name);
    return Game{name, cart.data, project::withIncludes(m_cartFolder, name, cart.code)};
}

std::optional<Game> FolderHost::cartNamed(const std::string& name) {
    std::optional<Game> found = original(name);
    Game game = found ? std::move(*found) : Game{name, cart::blankData(), {}};
    const cart::Data authored = game.data;
    bool isStored = false;
    if (!m_storedInProject.contains(name))
        attempt([&] { isStored = m_stored.addTo(game.data, name); });
    if (!found && !isStored)
        return std::nullopt;
    m_loaded[name] = authored;
    if (isStored)
        game.authored = std::make_shared<const cart::Data>(authored);
    return game;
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
        found = cart::findWithExtension(tidy, [this](const std::string& file) { return cartNamed(file); });
        if (found)
            return;
        const fs::path folder = folderAsOnDisk(fs::path(tidy).parent_path().generic_string());
        const std::string wanted = std::string(mark) + fs::path(tidy).filename().string();
        if (const auto file = cart::cartMeant(wanted, namesIn(folder.generic_string(), SIZE_MAX)))
            found = cartNamed((folder / *file).generic_string());
    });
    return found;
}

void FolderHost::storeCart(const std::string& name, const cart::Data& data) {
    attempt([&] {
        std::string full = tidyName(name);
        if (!m_loaded.contains(full) && !cart::formatOf(full))
            full += ".p8";
        if (!m_loaded.contains(full))
            m_loaded[full] = original(full).value_or(Game{full, cart::blankData(), {}}).data;
        const project::CartWrite write{full,
                                       {},
                                       false,
                                       std::make_shared<const cart::Data>(m_loaded[full]),
                                       std::make_shared<const cart::Data>(data)};
        if (mayWrite(write)) {
            spend(m_stores, m_cartFolder / full, data.size(), false);
            return storeInProject(write);
        }
        const std::string bytes = StoredData::bytesOf(*write.before, data);
        const fs::path path = m_stored.fileFor(full);
        spend(m_stores, path, bytes.size(), false);
        fs::create_directories(path.parent_path());
        cart::writeAtomically(path, bytes);
        m_storedInProject.erase(full);
        keptAside(write, path);
    });
}

void FolderHost::storeInProject(const project::CartWrite& write) {
    Game game = original(write.name).value_or(Game{write.name, cart::blankData(), {}});
    writeInProject(write);
    write.applyTo(game.data);
    if (const auto cart = m_snapshots.find(write.name); cart != m_snapshots.end())
        cart->second.data = game.data;
    m_games.insert_or_assign(write.name, std::move(game));
    m_loaded[write.name] = *write.after;
    m_storedInProject.insert(write.name);
}

void FolderHost::printTo(const std::string& name, std::string_view text, bool append) {
    attempt([&] {
        LogFile& file = logFile(name);
        const project::CartWrite write{file.nameInProject, std::string(text), append};
        if (mayWrite(write)) {
            spend(m_logs, m_cartFolder / write.name, text.size(), append);
            return writeInProject(write);
        }
        if (file.aside.empty())
            file.aside = inside(m_dataFolder, dataName(name));
        keepData(file.aside, text, append);
        keptAside(write, file.aside);
    });
}

FolderHost::LogFile& FolderHost::logFile(const std::string& name) {
    if (const auto now = std::chrono::steady_clock::now(); now >= m_nextLookUp || m_logFiles.size() > maxFiles) {
        m_logFiles.clear();
        m_nextLookUp = now + timeBetweenLookUps;
    }
    if (const auto known = m_logFiles.find(name); known != m_logFiles.end())
        return known->second;
    std::string tidy = tidyName(name);
    if (!m_cartFolder.empty())
        tidy = project::nameIn(m_cartFolder, cart::FileFinder().find(m_cartFolder, tidy));
    return m_logFiles[name] = {std::move(tidy), {}};
}

std::optional<Message> FolderHost::refusalOf(const project::CartWrite& write) const {
    return m_rules->refusalOf(m_cartFolder / write.name, write.isStore());
}

bool FolderHost::mayWrite(const project::CartWrite& write) {
    if (!m_rules || m_cartFolder.empty())
        return false;
    const std::optional<Message> refusal = refusalOf(write);
    if (refusal)
        warnOnce(Message::tr("%1 was not written in the project, since %2").arg(write.name).arg(*refusal));
    return !refusal;
}

void FolderHost::writeInProject(const project::CartWrite& write) {
    project::writeToDisk(m_cartFolder / write.name, write);
    if (write.isStore())
        fs::remove(m_stored.fileFor(write.name)); // the cart has all of it now
    else
        m_games.clear(); // they may include it
}

void FolderHost::rewriteInclude(const std::string& file, std::string_view text, bool append) {
    const std::string ending = fs::path(file).filename().string();
    for (auto& [name, cart] : m_snapshots) {
        for (auto& [spelling, include] : cart.code.includes) {
            if (!include.name.ends_with(ending) ||
                (fs::path(name).parent_path() / wayTo(include, cart)).lexically_normal() != file)
                continue;
            include.code =
                std::make_shared<const std::string>((append && include.code ? *include.code : "") + std::string(text));
            m_games.erase(name);
        }
    }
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
    scan(m_stored.folderFor(folder), StoredData::extension);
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
    attempt([&] { keepData(inside(m_dataFolder, dataName(name)), bytes, append); });
}

void FolderHost::keepData(const fs::path& path, std::string_view bytes, bool append) {
    const bool isSave = !append && path.string().ends_with(saveEnding);
    spend(isSave ? m_saves : m_logs, path, bytes.size(), append);
    // A cart that saved without pause would stall the console if every save waited for the disk.
    if (isSave && std::chrono::steady_clock::now() >= m_nextSync) {
        fs::create_directories(path.parent_path());
        cart::writeAtomically(path, bytes);
        m_nextSync = std::chrono::steady_clock::now() + timeBetweenSyncs;
    } else {
        writeInPlace(path, bytes, append);
    }
}

fs::path usualDataFolder() {
    const fs::path own = platform::ownFolder(platform::Purpose::Data);
    return own.empty() ? own : own / "data";
}

} // namespace vm
