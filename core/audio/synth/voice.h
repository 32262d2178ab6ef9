#pragma once

#include "audio/synth/oscillator.h"

#include <optional>

namespace audio {

/// What the undocumented registers 0x5f40-0x5f43 ask of one channel.
struct ChannelSwitches {
    ChannelSwitches(Ram ram, int channel);

    /// Every sample is played twice.
    bool halfClock;
    bool octaveDown;
    int reverb;
    bool quantise;
    bool mask;
    /// 0-3.
    int dampen;
};

/// Turns one tone a tick into samples: fades from each to the next, then adds echo and dampens.
class Voice {
public:
    /// Without a tone, the last one fades out. Returns false, and leaves `out` alone, for a tick of silence.
    bool render(Ram ram, std::optional<Tone> tone, const ChannelSwitches& switches, Block& out);
    /// Keeps echoing() as render() would.
    void skip(std::optional<Tone> tone, const ChannelSwitches& switches);

    bool isQuiet() const { return m_lastTone.level == 0 && m_quietTicks == historyTicks; }
    bool echoing() const { return m_echoing; }

private:
    static constexpr int historyTicks = 4;

    /// Adds the channel's filters to the tone, and gives those that count for this tick.
    Filters takeFilters(Tone& tone, const ChannelSwitches& switches);
    void play(Ram ram, const Tone& tone, Block& out);
    void fadeOut(Ram ram, Block& out);
    void addEcho(int reverb, std::span<int32_t> samples) const;
    void dampen(int amount, Block& samples);

    Oscillator m_oscillator;
    Tone m_lastTone;
    bool m_echoing = false;
    int m_lastSample = 0;
    /// A ring of the last ticks' output.
    std::array<std::array<int16_t, tickSamples + 1>, historyTicks> m_history{};
    int m_oldestTick = 0;
    /// How many of them, counting back, are all zeros.
    int m_quietTicks = historyTicks;
};

} // namespace audio
