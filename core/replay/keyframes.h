#pragma once

#include "replay/game_version.h"
#include "replay/recording.h"
#include "vm/machine/machine.h"

#include <future>

namespace replay {

/// A snapshot that is compressed on another thread, so that play does not stumble. Copies share it.
class Keyframe {
public:
    /// `sharedBytes` is for what it is the first to hold of compiled code and of start-ups.
    Keyframe(vm::Snapshot snapshot, GameVersion version, size_t sharedBytes);

    vm::Snapshot snapshot() const { return {m_bytes.get().unpack(), m_objects}; }
    const GameVersion& version() const { return m_version; }
    size_t bytes() const { return m_bytes.get().size() + m_sharedBytes; }
    bool isCopyOf(const Keyframe& other) const { return m_objects == other.m_objects; }

private:
    std::shared_future<CompressedBytes> m_bytes;
    std::shared_ptr<const vm::Snapshot::Objects> m_objects;
    GameVersion m_version;
    size_t m_sharedBytes;
};

/// The moments from which a run can be played again.
class Keyframes {
public:
    /// `work` is what it takes to get here from the one before.
    void add(Tick tick, Keyframe keyframe, int64_t work);
    /// Replaces those from `from` on with all of `later`.
    void splice(Tick from, Keyframes later);

    bool empty() const { return m_entries.empty(); }
    Tick first() const { return m_entries.begin()->first; }
    /// The last that is not after `tick`, which is not before first().
    Tick before(Tick tick) const { return std::prev(m_entries.upper_bound(tick))->first; }
    const Keyframe& at(Tick tick) const { return m_entries.at(tick).keyframe; }
    /// Of all but the newest, which may not be compressed yet.
    size_t bytes() const;
    /// Of those that `other` does not have too.
    size_t bytesBeside(const Keyframes& other) const;

    /// Drops the oldest, if the rest reach back to `needed`.
    bool dropOldest(Tick needed);
    /// Drops the one that will be missed least, if there is one between two others.
    bool thin();

private:
    struct Entry {
        Keyframe keyframe;
        int64_t work;
    };

    std::map<Tick, Entry> m_entries;
};

} // namespace replay
