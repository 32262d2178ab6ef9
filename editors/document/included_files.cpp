#include "document/included_files.h"

#include "assets/building/asset_include.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "document/paths.h"
#include "document/project.h"
#include "project/includes.h"

namespace document {
namespace {

bool holdsNoWork(const Buffer& file) {
    return file.isGenerated() ||
           (cart::isAssetInclude(file.name()) && !file.isModified() && assets::isUntouchedInclude(file.code()));
}

cart::Message notCode(const Buffer& picture) {
    return cart::Message::tr("%1: this is a picture, and no code. Make it an asset").arg(picture.name());
}

} // namespace

IncludedFiles::Location IncludedFiles::locate(const std::string& spelling, cart::FileFinder& finder) {
    const std::filesystem::path folder = m_cart.path().parent_path();
    Project::Locations once;
    const auto [entry, isNew] = (m_project.m_locations ? *m_project.m_locations : once).try_emplace(folder / spelling);
    Location& location = entry->second;
    if (!isNew)
        return location;
    try {
        location.path = project::includePath(finder, folder, spelling);
        location.realPath = realPath(location.path);
        m_project.watchInclude(location.path);
        if (!isThere(location.path)) {
            m_project.watchInclude(location.path.parent_path()); // it may come in another letter case
            m_project.watchInclude(m_cart.path());
        }
    } catch (const cart::Error& error) {
        m_project.watchInclude(folder);
        location.refusal = error.message();
    }
    return location;
}

Buffer& IncludedFiles::bufferFor(const Location& location) {
    const auto known = m_project.m_byRealPath.find(location.realPath);
    return known == m_project.m_byRealPath.end() ? m_project.bufferFor(location.path) : *known->second;
}

void IncludedFiles::findAll(const std::vector<std::string>& spellings) {
    cart::FileFinder finder;
    for (const std::string& spelling : spellings)
        find(spelling, finder);
}

const IncludedFiles::Entry& IncludedFiles::attach(const std::string& spelling) {
    const Entry& entry = find(spelling);
    m_attached.insert(entry.buffer);
    return entry;
}

void IncludedFiles::followMove(const Buffer& buffer) {
    if (!holds(buffer))
        return;
    std::erase_if(m_bySpelling, [&](const auto& name) { return name.second->buffer == &buffer; });
    m_entries.remove_if([&](const Entry& entry) { return entry.buffer == &buffer; });
    find(buffer.path().lexically_relative(m_cart.path().parent_path()).generic_string());
}

const IncludedFiles::Entry& IncludedFiles::find(const std::string& spelling) {
    cart::FileFinder finder;
    return find(spelling, finder);
}

const IncludedFiles::Entry& IncludedFiles::find(const std::string& spelling, cart::FileFinder& finder) {
    Entry*& entry = m_bySpelling[spelling];
    if (!entry) {
        entry = &m_entries.emplace_back(Entry{spelling});
        const Location location = locate(spelling, finder);
        entry->refusal = location.refusal;
        if (!location.path.empty())
            m_buffers.insert(entry->buffer = &bufferFor(location));
    }
    return *entry;
}

bool IncludedFiles::findAgain(bool wasSaved) {
    cart::FileFinder finder;
    m_buffers.clear();
    bool isDifferent = false;
    for (Entry& entry : m_entries) {
        Buffer* const before = entry.buffer;
        const Location location = locate(entry.spelling, finder);
        const std::filesystem::path& path = location.path;
        entry.refusal = location.refusal;
        const auto known = m_project.m_byRealPath.find(location.realPath);
        Buffer* const there = path.empty() || known == m_project.m_byRealPath.end() ? nullptr : known->second;
        // A file that had two names stays with the first.
        const bool hasLeft = before && before != there && !holds(*before) && (wasSaved || !isThere(before->realPath()));
        if (hasLeft && !path.empty() && !there && !before->cart() && !m_project.isShared(*before, m_cart)) {
            // The undo history goes with it.
            m_project.move(*before, path);
            if (wasSaved)
                before->setSaved(std::nullopt);
        } else if (!before || wasSaved || !before->isModified() || before->isGenerated()) {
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
        if (entry.buffer && !entry.buffer->failure() && !holdsNoWork(*entry.buffer) && seen.insert(entry.buffer).second)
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
        if (buffer && buffer->isPicture())
            files[spelling] = {buffer->name(), nullptr, notCode(*buffer)};
        else if (buffer && !buffer->failure())
            files[spelling] = {buffer->name(), buffer->sharedCode()};
        else
            files[spelling] = {buffer ? buffer->name() : "", nullptr, buffer ? *buffer->failure() : refusal};
    }
    return files;
}

lang::IncludeReader IncludedFiles::reader() {
    return [this, finder = cart::FileFinder()](const std::string& spelling) mutable -> lang::IncludedCode {
        const auto& [unused, buffer, refusal] = find(spelling, finder);
        if (!buffer || buffer->failure())
            throw cart::Error(buffer ? *buffer->failure() : refusal);
        if (buffer->isPicture())
            throw cart::Error(notCode(*buffer));
        return {buffer->name(), buffer->code()};
    };
}

} // namespace document
