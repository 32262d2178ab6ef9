#pragma once

#include "playtest/archive.h"
#include "playtest/test_player.h"

#include <list>

namespace playtest {

/// One player's states at nodes of the archive. When it is full, the one that was used longest ago goes.
class SnapshotCache {
public:
    explicit SnapshotCache(size_t mostBytes) : m_mostBytes(mostBytes) {}

    bool isEmpty() const { return m_entries.empty(); }
    bool contains(Archive::NodeId node) const { return m_entryOf.contains(node); }
    /// The player stands at that node, which is not in the cache.
    void keep(Archive::NodeId node, const TestPlayer& player);
    const TestPlayer::State& use(Archive::NodeId node);

private:
    struct Entry {
        Archive::NodeId node;
        TestPlayer::State state;
        /// The state keeps it alive. Each start of a cart compiles its own.
        const vm::Program* program;
    };

    /// With its program's, if no other has that.
    size_t bytesOf(const Entry& entry) const;

    size_t m_mostBytes, m_bytes = 0;
    /// The one that was used last comes first.
    std::list<Entry> m_entries;
    std::unordered_map<Archive::NodeId, std::list<Entry>::iterator> m_entryOf;
    std::unordered_map<const vm::Program*, int> m_users;
};

} // namespace playtest
