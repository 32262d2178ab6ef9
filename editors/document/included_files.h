#pragma once

#include "cart/files/file_finder.h"
#include "document/buffer.h"
#include "document/cart_analysis.h"

#include <list>
#include <unordered_set>

namespace document {

class Project;

/// Leads from the names in one cart's #include lines to the project's buffers. Each is looked for when it is first
/// asked for, and watched from then on.
class IncludedFiles {
public:
    struct Entry {
        std::string spelling;
        /// Null if that name may not be included, and `refusal` says why.
        Buffer* buffer = nullptr;
        cart::Message refusal{};
    };
    /// Where a name leads.
    struct Location {
        /// Empty if it may not be included.
        std::filesystem::path path, realPath;
        cart::Message refusal{};
    };

    IncludedFiles(Project& project, const Buffer& cart) : m_project(project), m_cart(cart) {}

    const Entry& find(const std::string& spelling);
    void findAll(const std::vector<std::string>& spellings);
    /// The same for a file that is edited and saved with the cart, though no line includes it.
    const Entry& attach(const std::string& spelling);
    bool isAttached(const Buffer& buffer) const { return m_attached.contains(&buffer); }
    /// Gives a file that has been renamed its new name here, in place of the old ones.
    void followMove(const Buffer& buffer);
    bool holds(const Buffer& buffer) const { return m_buffers.contains(&buffer); }
    /// Each file that can be read, under its first spelling, even if the cart no longer includes it. The cart's own
    /// file is left out, and so is one that is generated.
    std::vector<Entry> readable() const;
    bool isAnyModified() const;
    std::map<std::string, CodeSnapshot::File> snapshot() const;
    /// For one lang::Source: it does not see files that are made while it lives.
    lang::IncludeReader reader();

    /// Looks again for where each name leads, and says whether that is different for any. `wasSaved` says that the
    /// cart has just been saved in another place, with its includes.
    bool findAgain(bool wasSaved);

private:
    const Entry& find(const std::string& spelling, cart::FileFinder& finder);
    Location locate(const std::string& spelling, cart::FileFinder& finder);
    Buffer& bufferFor(const Location& location);

    Project& m_project;
    const Buffer& m_cart;
    std::list<Entry> m_entries;
    std::map<std::string, Entry*> m_bySpelling;
    std::unordered_set<const Buffer*> m_buffers, m_attached;
};

} // namespace document
