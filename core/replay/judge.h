#pragma once

#include "replay/recording.h"
#include "vm/machine/machine.h"

namespace replay {

/// Sums up a run of pictures. It is the same on every system.
class PictureHash {
public:
    void add(const cart::Picture& picture);
    uint32_t value() const { return static_cast<uint32_t>(m_state >> 32); }

private:
    uint64_t m_state = 0;
};

/// How a run has failed its Expectations.
struct Breach {
    enum class Kind { Slow, Hang, Differs };

    Kind kind = Kind::Slow;
    /// The moment at which it showed.
    Tick tick = 0;
    cart::Message message;
};

/// Holds a run to the expectations of its recording, which outlive the judge.
class Judge {
public:
    explicit Judge(const Expectations& expected) : m_expected(expected) {}

    /// Call after each tick, from the first.
    void addTick(const vm::Machine& machine);
    /// The first.
    const std::optional<Breach>& breach() const { return m_breach; }

private:
    const Expectations& m_expected;
    std::optional<Breach> m_breach;
    Tick m_now = 0;
    Tick m_lastFrame = 0;
    Tick m_lastPictures = 0;
    PictureHash m_pictures;
};

/// Whether the last tick has left the cart at work on a frame, or waiting for its turn.
bool isAwaitingFrame(const vm::Machine& machine);

} // namespace replay
