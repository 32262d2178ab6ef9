#pragma once

#include "audio/playhead.h"

#include <optional>

namespace audio {

/// Decides what plays where. Each channel has a playhead for sfx() and one for the music, which the first hides.
class Sequencer {
public:
    static constexpr int none = Playhead::none;
    static constexpr int fullVolume = 1 << 16;

    std::optional<int> sfx(Ram ram, int index, int channel, int offset, int length);
    void music(Ram ram, int pattern, int fadeMs, int reservedChannels);

    Playhead& sfxHead(int channel) { return m_sfxHeads[channel]; }
    Playhead& musicHead(int channel) { return m_musicHeads[channel]; }
    /// The one of the two that is heard.
    const Playhead& audibleHead(int channel) const;

    /// Frees the channels that have finished, and moves the music on. Call it after advancing the playheads.
    void endTick(Ram ram);

    /// Each is `none` while no music plays.
    int pattern() const { return m_pattern; }
    int patternsPlayed() const { return m_pattern == none ? none : m_patternsPlayed; }
    int patternTick() const { return m_pattern == none ? none : m_patternTick; }
    int musicVolume() const { return m_musicVolume; }

private:
    int pickChannel(Ram ram) const;
    void startPattern(Ram ram, int index);
    int nextPattern(Ram ram) const;
    void stopMusic();

    std::array<Playhead, channelCount> m_sfxHeads;
    std::array<Playhead, channelCount> m_musicHeads;
    int m_pattern = none;
    int m_patternsPlayed = 0;
    int m_patternTick = 0;
    int m_patternLength = 0;
    int m_reservedChannels = 0;
    int m_musicVolume = fullVolume;
    int m_fadeStep = 0;
};

} // namespace audio
