#pragma once

#include "cart/model/fixed.h"

#include <cstdint>
#include <optional>

namespace vm {

/// Cycles used since the cart started.
struct CycleCount {
    int64_t all = 0;
    int64_t system = 0;
};

/// PICO-8's sense of time. The cart runs in slices, one in each period of its frame rate, each with that period's
/// cycles. A slice ends with the frame, or else the frame goes on in the next.
class Pacer {
public:
    static constexpr int64_t cyclesPerSecond = 1 << 23;

    /// Lets a sixtieth of a second pass, and says whether a slice is due.
    bool tick();
    /// Returns the cycles that the slice may use.
    int64_t beginSlice(CycleCount now);
    void endSlice();

    /// The main loop takes over from top-level code.
    void startLoop(bool at60);
    bool inLoop() const { return m_inLoop; }
    /// Whether the frame needs another call of a callback that is meant to run `callsPerSecond` times a second. What
    /// is asked first in a frame holds for all of it.
    bool takeUpdate(int callsPerSecond, CycleCount now);
    int updatesSoFar() const { return m_updates; }
    int updateRate() const { return m_updateRate; }
    /// The main loop has drawn its frame. This is where an overloaded cart drops to half rate.
    void endLoopFrame(CycleCount now);
    /// The frame is over, in or outside the main loop.
    void flip();
    /// Whether the slice that is running, or about to, opened a frame; once it has ended, whether it closed one.
    bool atFrameEdge() const { return m_atEdge; }

    /// Keeps an unfinished frame off the display until it is flipped.
    void hold() { m_held = true; }
    bool isHeld() const { return m_held; }

    /// stat(7), stat(8) and _set_fps().
    int rate() const { return m_rate; }
    int targetRate() const { return m_targetRate; }
    void setTargetRate(int rate);

    /// What t() counts.
    int64_t sixtieths() const { return m_sixtieths; }
    void setSixtieths(int64_t sixtieths) { m_sixtieths = sixtieths; }

    /// t(), stat(1) and stat(2).
    cart::fixed::Raw time() const { return static_cast<cart::fixed::Raw>(m_sixtieths * cart::fixed::one / 60); }
    cart::fixed::Raw cpu(CycleCount now) const { return share(now.all - m_frameStart.all); }
    cart::fixed::Raw systemCpu(CycleCount now) const { return share(now.system - m_frameStart.system); }
    /// The part of cpu() that came after the frame's updates. 0 outside the main loop.
    cart::fixed::Raw drawCpu(CycleCount now) const { return m_drawStart ? share(now.all - *m_drawStart) : 0; }
    /// How many ticks the frame has lasted, this one included.
    int frameTicks() const { return m_frameTicks; }
    /// Whether the frame began with the cart, and so includes the top level and _init.
    bool isFirstFrame() const { return m_frameStart.all == 0; }

private:
    cart::fixed::Raw share(int64_t cycles) const;

    int m_targetRate = 30;
    int m_rate = 30;
    /// Until the next slice, in 256ths of a tick.
    int m_wait = 0;
    int64_t m_sixtieths = 0;
    CycleCount m_frameStart;
    /// Where the frame's last update began: its load counts from there.
    int64_t m_loadStart = 0;
    std::optional<int64_t> m_drawStart;
    int m_frameTicks = 0;
    int m_updates = 0;
    int m_updateRate = 30;
    bool m_lastFrameWasLate = false;
    bool m_inLoop = false;
    bool m_atEdge = true;
    bool m_held = false;
};

} // namespace vm
