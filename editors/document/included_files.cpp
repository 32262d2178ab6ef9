#include "document/included_files.h"

#include "cart/model/error.h"
#include "document/paths.h"
#include "document/project.h"
#include "project/includes.h"

namespace document {

std::filesystem::path IncludedFiles::locate(Entry& entry, cart::FileFinder& finder) {
    const std::filesystem::path folder = m_cart.path().parent_path();
    try {
        std::filesystem::path path = project::includePath(finder, folder, entry.spelling);
        m_project.watchInclude(path);
        if (!isThere(path)) {
            m_project.watchInclude(path.parent_path()); // it may come in another letter case
            m_project.watchInclude(m_cart.path());
        }
        return path;
    } catch (const cart::Error& error) {
        m_project.watchInclude(folder);
        entry.refusal = error.message();
        return {};
    }
}

const IncludedFiles::Entry& IncludedFiles::find(const std::string& spelling) {
    cart::FileFinder finder;
    return find(spelling, finder);
}

const IncludedFiles::Entry& IncludedFiles::find(const std::string& spelling, cart::FileFinder& finder) {
    Entry*& entry = m_bySpelling[spelling];
    if (!entry) {
        entry = &m_entries.emplace_back(Entry{spelling});
        if (const std::filesystem::path path = locate(*entry, finder); !path.empty())
            m_buffers.insert(entry->buffer = &m_project.bufferFor(path));
    }
    return *entry;
}

bool IncludedFiles::findAgain(bool wasSaved) {
    cart::FileFinder finder;
    m_buffers.clear();
    bool isDifferent = false;
    for (Entry& entry : m_entries) {
        Buffer* const before = entry.buffer;
        const std::filesystem::path path = locate(entry, finder);
        Buffer* const there = path.empty() ? nullptr : m_project.bufferAt(path);
        // A file that had two names stays with the first.
        const bool hasLeft = before && before != there && !holds(*before) && (wasSaved || !isThere(before->realPath()));
        if (hasLeft && !path.empty() && !there && !before->cart() && !m_project.isShared(*before, m_cart)) {
            // The undo history goes with it.
            m_project.move(*before, path);
            if (wasSaved)
                before->setSaved(std::nullopt);
        } else if (!before || wasSaved || !before->isModified()) {
            entry.buffer = there || path.empty() ? there : &m_project.bufferFor(path);
        }
        m_buffers.insert(entry.buffer);
        isDifferent |= entry.buffer != before;
    }
    return isDifferent;
}

std::vector<IncludedFiles::Entry> IncludedFiles::readable() const {
    std::vector<Entry> files;
    std::unordered_set<const Buffer*> seen{&m_cart};
    for (const Entry& entry : m_entries) {
        if (entry.buffer && !entry.buffer->failure() && seen.insert(entry.buffer).second)
            files.push_back(entry);
    }
    return files;
}

bool IncludedFiles::isAnyModified() const {
    return std::ranges::any_of(m_entries,
                               [](const Entry& entry) { return entry.buffer && entry.buffer->isModified(); });
}

std::map<std::string, CodeSnapshot::File> IncludedFiles::snapshot() const {
    std::map<std::string, CodeSnapshot::File> files;
    for (const auto& [spelling, buffer, refusal] : m_entries) {
        if (buffer && !buffer->failure())
            files[spelling] = {buffer->name(), buffer->sharedCode()};
        else
            files[spelling] = {{}, nullptr, buffer ? *buffer->failure() : refusal};
    }
    return files;
}

lang::IncludeReader IncludedFiles::reader() {
    return [this, finder = cart::FileFinder()](const std::string& spelling) mutable -> lang::IncludedCode {
        const auto& [unused, buffer, refusal] = find(spelling, finder);
        if (!buffer || buffer->failure())
            throw cart::Error(buffer ? *buffer->failure() : refusal);
        return {buffer->name(), buffer->code()};
    };
}

} // namespace document
