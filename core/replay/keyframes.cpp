#include "replay/keyframes.h"

#include <utility>

namespace replay {

Keyframe::Keyframe(vm::Snapshot snapshot, GameVersion version, size_t sharedBytes)
    : m_objects(std::move(snapshot.objects)), m_version(std::move(version)), m_sharedBytes(sharedBytes) {
    // A future keeps its function, so that must let go of the bytes.
    m_bytes = std::async(std::launch::async, [bytes = std::move(snapshot.bytes)]() mutable {
        return CompressedBytes(std::exchange(bytes, {}));
    });
}

void Keyframes::add(Tick tick, Keyframe keyframe, int64_t work) {
    m_entries.insert_or_assign(tick, Entry{std::move(keyframe), work});
}

void Keyframes::splice(Tick from, Keyframes later) {
    m_entries.erase(m_entries.lower_bound(from), m_entries.end());
    m_entries.merge(later.m_entries);
}

size_t Keyframes::bytes() const {
    size_t total = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end() && std::next(entry) != m_entries.end(); ++entry)
        total += entry->second.keyframe.bytes();
    return total;
}

size_t Keyframes::bytesBeside(const Keyframes& other) const {
    size_t total = 0;
    for (const auto& [tick, entry] : m_entries) {
        const auto same = other.m_entries.find(tick);
        if (same == other.m_entries.end() || !same->second.keyframe.isCopyOf(entry.keyframe))
            total += entry.keyframe.bytes();
    }
    return total;
}

bool Keyframes::dropOldest(Tick needed) {
    if (m_entries.size() < 2 || std::next(m_entries.begin())->first > needed)
        return false;
    m_entries.erase(m_entries.begin());
    return true;
}

bool Keyframes::thin() {
    if (m_entries.size() < 3)
        return false;
    const auto gapWithout = [](auto entry) { return entry->second.work + std::next(entry)->second.work; };
    auto best = std::next(m_entries.begin());
    for (auto entry = best; std::next(entry) != m_entries.end(); ++entry)
        best = gapWithout(entry) < gapWithout(best) ? entry : best;
    std::next(best)->second.work = gapWithout(best);
    m_entries.erase(best);
    return true;
}

} // namespace replay
