#include "document/included_files.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/paths.h"
#include "project/includes.h"

#include <QFileInfo>

namespace document {

namespace fs = std::filesystem;

IncludedFiles::IncludedFiles() {
    connect(&m_watcher, &FileWatcher::touched, this, &IncludedFiles::touched);
}

void IncludedFiles::reset(fs::path cart) {
    m_files.clear();
    m_byName.clear();
    follow(std::move(cart));
}

void IncludedFiles::follow(fs::path cart) {
    m_cart = std::move(cart);
    m_watcher.clear();
    m_byPath.clear();
    refreshUnedited();
    for (File& file : m_files) {
        const fs::path path = locate(file.name);
        m_byPath.try_emplace(path, &file);
        m_watcher.add(QFileInfo(path).filePath());
    }
}

fs::path IncludedFiles::locate(const std::string& name) try {
    return realPath(project::includePath(m_finder, m_cart.parent_path(), name));
} catch (const cart::Error&) {
    return {};
}

void IncludedFiles::read(File& file) {
    file.isGone = false;
    try {
        const fs::path path = project::includePath(m_finder, m_cart.parent_path(), file.name);
        const QFileInfo place(path);
        m_watcher.add(place.filePath());
        if (!place.exists()) {
            m_watcher.add(place.path()); // it may come in another letter case
            m_watcher.add(QFileInfo(m_cart).filePath());
            file.isGone = file.diskBytes && !QFileInfo(m_cart).exists();
        }
        if (!file.isGone) {
            std::string bytes = cart::readFile(path);
            file.diskCode = cart::codeIn(bytes, path);
            file.diskBytes = std::move(bytes);
        }
        file.code = file.diskCode;
        file.failure.reset();
    } catch (const cart::Error& error) {
        if (!m_cart.empty())
            m_watcher.add(QFileInfo(m_cart).path());
        file.code.clear();
        file.failure = error.message();
    }
}

IncludedFiles::File& IncludedFiles::file(const std::string& name) {
    File*& named = m_byName[name];
    if (named)
        return *named;
    const fs::path path = locate(name);
    File*& placed = m_byPath[path];
    if (!placed || path.empty()) {
        placed = &m_files.emplace_back();
        placed->name = name;
        read(*placed);
    }
    named = placed;
    return *named;
}

bool IncludedFiles::exists(const std::string& name) {
    m_finder = {};
    return QFileInfo(locate(name)).exists();
}

lang::IncludeReader IncludedFiles::snapshot() const {
    auto held = std::make_shared<std::map<std::string, std::string>>();
    for (const auto& [name, file] : m_byName) {
        if (file->isInHistory || file->isGone)
            held->emplace(name, file->code);
    }
    return [held, fromDisk = project::includesFrom(m_cart.parent_path())](const std::string& name) {
        const auto found = held->find(name);
        return found == held->end() ? fromDisk(name) : found->second;
    };
}

bool IncludedFiles::refreshUnedited() {
    m_finder = {};
    bool changed = false;
    for (File& file : m_files) {
        if (file.isInHistory)
            continue;
        const File before = file;
        read(file);
        changed = changed || file.code != before.code || file.failure.has_value() != before.failure.has_value();
    }
    return changed;
}

std::vector<IncludedFiles::Change> IncludedFiles::changedOnDisk() {
    m_finder = {};
    std::vector<Change> changes;
    for (File& file : m_files) {
        if (!file.isInHistory)
            continue;
        File now;
        now.name = file.name;
        read(now);
        if (now.failure)
            continue;
        file.diskBytes = std::move(now.diskBytes);
        if (now.code != file.diskCode)
            changes.push_back({&file, std::move(now.code)});
    }
    return changes;
}

std::vector<IncludedFiles::File*> IncludedFiles::readable() {
    std::vector<File*> files;
    for (File& file : m_files) {
        if (!file.failure)
            files.push_back(&file);
    }
    return files;
}

std::vector<IncludedFiles::File*> IncludedFiles::unsaved() {
    std::vector<File*> files = readable();
    std::erase_if(files, [](const File* file) { return file->code == file->diskCode; });
    return files;
}

} // namespace document
