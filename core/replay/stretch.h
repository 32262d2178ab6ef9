#pragma once

#include "replay/keyframes.h"

#include <deque>

namespace replay {

/// The ticks from `from` up to `to`.
struct TickSpan {
    Tick from = 0;
    Tick to = 0;

    bool operator==(const TickSpan&) const = default;
};

/// A frame of the past, and what it cost.
struct FrameRecord {
    /// The moment just after it was finished.
    Tick end = 0;
    vm::FrameCost cost;
    /// As Machine::luaMemory(), at most a sixth of a second earlier.
    int memory = 0;
    std::optional<vm::LevelStep> step{};

    Tick start() const { return end - cost.ticks; }
};

/// Something that happened in a run.
struct TimelineMark {
    enum class Kind { Sfx, Music, Load, Error, Edit, Change };

    /// The moment just after it.
    Tick tick = 0;
    Kind kind = Kind::Sfx;
    /// Of a sound or a pattern.
    int number = 0;
    /// The cart that was loaded, or the error.
    std::string text{};
};

/// What is learnt by playing, from `start` on.
struct Stretch {
    Tick start = 0;
    Keyframes keyframes;
    /// Each took effect just before its tick, and after any keyframe of that tick.
    std::map<Tick, GameVersion> edits;
    /// The machine as a debugger left it, which playing alone does not lead to.
    std::map<Tick, Keyframe> changes;
    std::deque<FrameRecord> frames;
    /// Without the edits and changes.
    std::deque<TimelineMark> marks;

    /// Drops what came after that moment. An edit at that very moment stays.
    void dropAfter(Tick tick);
    /// Drops what came before its first keyframe.
    void trim();
    /// Takes a stretch that starts where this one has been cut off.
    void append(Stretch later);
    /// These add what lies after `from` and up to `to`.
    void collect(Tick from, Tick to, std::vector<FrameRecord>& found) const;
    void collect(Tick from, Tick to, std::vector<TimelineMark>& found) const;
    /// The last moment before `tick` at which a frame had just been finished, or else 0.
    Tick frameBefore(Tick tick) const;
    size_t bytes() const;
};

} // namespace replay
