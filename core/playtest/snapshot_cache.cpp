#include "playtest/snapshot_cache.h"

#include "vm/runtime/runtime.h"

namespace playtest {
namespace {

/// Estimates of what a snapshot holds beside its bytes, and of a compiled cart.
constexpr size_t snapshotOverhead = 4096, programOverhead = 200'000, bytesPerCharacter = 40;

} // namespace

size_t SnapshotCache::bytesOf(const Entry& entry) const {
    const size_t program = programOverhead + bytesPerCharacter * entry.program->game().source.text().size();
    return entry.state.bytes.size() + entry.state.kept->stores.size() * sizeof(cart::Data) + snapshotOverhead +
           (m_users.at(entry.program) == 1 ? program : 0);
}

void SnapshotCache::keep(Archive::NodeId node, const TestPlayer& player) {
    m_entries.push_front({node, player.save(), player.machine().runtime().program.get()});
    m_entryOf[node] = m_entries.begin();
    ++m_users[m_entries.front().program];
    for (m_bytes += bytesOf(m_entries.front()); m_bytes > m_mostBytes && m_entries.size() > 1; m_entries.pop_back()) {
        const Entry& oldest = m_entries.back();
        m_bytes -= bytesOf(oldest);
        m_entryOf.erase(oldest.node);
        if (--m_users[oldest.program] == 0)
            m_users.erase(oldest.program);
    }
}

const TestPlayer::State& SnapshotCache::use(Archive::NodeId node) {
    m_entries.splice(m_entries.begin(), m_entries, m_entryOf.at(node));
    return m_entries.front().state;
}

} // namespace playtest
