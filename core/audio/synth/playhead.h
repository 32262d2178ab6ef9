#pragma once

#include "audio/synth/oscillator.h"

#include <algorithm>
#include <optional>

namespace audio {

/// A place in an sfx, and in the instrument that its current row uses. It turns rows and their effects into tones.
class Playhead {
public:
    static constexpr int none = -1;

    /// Plays from row `offset`, for `length` rows if that is more than 0.
    void start(Ram ram, int sfx, int offset = 0, int length = 0);
    void stop() { m_sfx = m_recentSfx = none; }
    /// As stop(), for an sfx that has come to its own end.
    void finish() { m_sfx = none; }
    /// Lets a looping sfx run on to its end.
    void release() { m_released = true; }

    bool playing() const { return m_sfx != none; }

    int sfx() const { return m_sfx; }
    /// The sfx that was started within the last buffer of PICO-8's mixer, even if it has finished since.
    int recentSfx() const { return m_age < bufferTicks ? m_recentSfx : none; }
    int tick() const { return m_tick; }
    int row(Ram ram) const { return playing() ? m_tick / Sfx(ram, m_sfx).speed() : none; }
    /// Whether nothing more will be heard from the sfx. An echo rings on through silent rows.
    bool exhausted(Ram ram, bool echoing) const;

    /// The tone for this tick; then moves to the next. Empty if nothing plays.
    std::optional<Tone> advance(Ram ram, bool octaveDown);
    /// All that advance() does while nothing plays.
    void age() { m_age = std::min(m_age + 1, int{bufferTicks}); }

private:
    static constexpr int bufferTicks = 6;
    bool restartsInstrument(const Sfx& instrument, const Note& note, int row) const;
    Tone instrumentTone(const Sfx& instrument, Effect effect, int pitch, int level);

    int m_sfx = none;
    int m_recentSfx = none;
    int m_age = bufferTicks;
    /// The place is held in ticks, so a change of speed moves the row.
    int m_tick = 0;
    /// 0 for no limit.
    int m_ticksLeft = 0;
    bool m_released = false;

    Note m_previous;
    int m_lastWaveform = 0;
    int m_instrumentTick = 0;
    Note m_instrumentPrevious;
};

} // namespace audio
