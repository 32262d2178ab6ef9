#include "document/included_files.h"

#include "cart/cart_file.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/lines.h"
#include "cart/p8_text.h"

#include <QFileInfo>

namespace document {
namespace {

namespace fs = std::filesystem;

fs::path pathIn(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (folder / name).lexically_normal();
}

/// The bytes of the file at `path` with `code` in place of its own.
std::string withCode(const fs::path& path, const std::string& code) {
    const std::string before = QFileInfo(path).exists() ? cart::readFile(path) : std::string();
    const bool isBinary = cart::formatOf(path).value_or(cart::Format::P8) != cart::Format::P8;
    if (isBinary || cart::p8::hasSignature(before)) {
        cart::Cart cart = isBinary ? cart::decode(before, path) : cart::p8::read(before, path.string());
        cart.code = code;
        return isBinary ? cart::encode(cart, path) : cart::p8::write(cart, path.string());
    }
    QByteArray text = QByteArray::fromStdString(code);
    if (std::string_view rest = before; cart::takeLine(rest).ends_with("\r\n"))
        text.replace("\n", "\r\n");
    return std::string(before.starts_with(cart::byteOrderMark) ? cart::byteOrderMark : "") + text.toStdString();
}

} // namespace

IncludedFiles::IncludedFiles() {
    m_settle.setSingleShot(true);
    m_settle.setInterval(60);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        for (const auto& [path, file] : m_files)
            watch(path);
        emit touched();
    });
}

void IncludedFiles::clear() {
    m_files.clear();
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(path);
}

void IncludedFiles::setFolder(fs::path folder) {
    m_folder = std::move(folder);
}

fs::path IncludedFiles::pathOf(const std::string& name) const {
    return pathIn(m_folder, name);
}

/// A file that was deleted or replaced is no longer watched; its folder tells when it is back.
void IncludedFiles::watch(const fs::path& path) {
    if (m_folder.empty())
        return;
    const QFileInfo info(path);
    if (info.isFile())
        m_watcher.addPath(info.filePath());
    m_watcher.addPath(QFileInfo::exists(info.path()) ? info.path() : QFileInfo(m_folder).filePath());
}

void IncludedFiles::read(File& file) const {
    try {
        file.code = lang::includesFrom(m_folder)(file.name);
        file.failure.reset();
    } catch (const cart::Error& error) {
        file.code.clear();
        file.failure = error.message();
    }
    file.diskCode = file.code;
}

IncludedFiles::File& IncludedFiles::file(const std::string& name) {
    const auto [place, isNew] = m_files.try_emplace(pathOf(name));
    if (isNew) {
        place->second.name = name;
        watch(place->first);
        read(place->second);
    }
    return place->second;
}

bool IncludedFiles::exists(const std::string& name) const {
    return QFileInfo(pathOf(name)).exists();
}

lang::IncludeReader IncludedFiles::snapshot() const {
    auto edited = std::make_shared<std::map<fs::path, std::string>>();
    for (const auto& [path, file] : m_files) {
        if (file.isInHistory)
            edited->emplace(path, file.code);
    }
    return [edited, folder = m_folder](const std::string& name) {
        const auto found = edited->find(pathIn(folder, name));
        return found == edited->end() ? lang::includesFrom(folder)(name) : found->second;
    };
}

bool IncludedFiles::refreshUnedited() {
    bool changed = false;
    for (auto& [path, file] : m_files) {
        if (file.isInHistory || path != pathOf(file.name))
            continue;
        const File before = file;
        read(file);
        changed = changed || file.code != before.code || file.failure.has_value() != before.failure.has_value();
    }
    return changed;
}

std::vector<IncludedFiles::Change> IncludedFiles::changedOnDisk() {
    std::vector<Change> changes;
    for (auto& [path, file] : m_files) {
        if (!file.isInHistory || path != pathOf(file.name))
            continue;
        File now;
        now.name = file.name;
        read(now);
        if (!now.failure && now.code != file.diskCode)
            changes.push_back({&file, std::move(now.code)});
    }
    return changes;
}

std::vector<IncludedFiles::File*> IncludedFiles::readable() {
    std::vector<File*> files;
    for (auto& [path, file] : m_files) {
        if (!file.failure && path == pathOf(file.name))
            files.push_back(&file);
    }
    return files;
}

std::vector<IncludedFiles::File*> IncludedFiles::unsaved() {
    std::vector<File*> files = readable();
    std::erase_if(files, [](const File* file) { return file->code == file->diskCode; });
    return files;
}

void IncludedFiles::save() {
    for (File* file : unsaved()) {
        const fs::path path = pathOf(file->name);
        cart::writeAtomically(path, withCode(path, file->code));
        file->diskCode = file->code;
    }
}

} // namespace document
