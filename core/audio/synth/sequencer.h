#pragma once

#include "audio/synth/playhead.h"

#include <optional>

namespace audio {

/// Decides what plays where. Each channel has a playhead for sfx() and one for the music, which the first hides.
class Sequencer {
public:
    static constexpr int none = Playhead::none;
    static constexpr int fullVolume = 256;

    std::optional<int> sfx(Ram ram, int index, int channel, int offset, int length);
    void music(Ram ram, int pattern, int fadeMs, int reservedChannels);

    Playhead& sfxHead(int channel) { return m_sfxHeads[channel]; }
    Playhead& musicHead(int channel) { return m_musicHeads[channel]; }
    /// The one of the two that is heard.
    const Playhead& audibleHead(int channel) const;

    int recentSfx(int channel) const { return m_sfxHeads[channel].recentSfx(); }

    /// Call it after each tick of the leading channel's playhead.
    void advanceMusic(Ram ram);
    int leadingChannel() const { return m_leadingChannel; }
    /// Fades follow the clock, not the ticks.
    void passTime(int ms);

    /// Each is `none` while no music plays.
    int pattern() const { return m_pattern; }
    int patternsPlayed() const { return m_pattern == none ? none : m_patternsPlayed; }
    int patternTick() const { return m_pattern == none ? none : m_patternTick; }
    /// As patternTick(), but it jumps back when all of the pattern's sfx loop.
    int furthestTick() const;
    int musicVolume() const { return m_musicVolume; }

private:
    struct Fade {
        int from = 0, to = 0, length = 0, elapsed = 0;
    };
    void stopCopies(int sfx);
    int pickChannel(Ram ram) const;
    void startPattern(Ram ram, int index);
    void stopMusic();

    std::array<Playhead, channelCount> m_sfxHeads;
    std::array<Playhead, channelCount> m_musicHeads;
    int m_pattern = none;
    int m_patternsPlayed = 0;
    int m_patternTick = 0;
    int m_patternLength = 0;
    int m_leadingChannel = 0;
    int m_reservedChannels = 0;
    /// A channel whose sfx was taken by sfx() stays out for the rest of the song.
    int m_droppedChannels = 0;
    int m_musicVolume = 0;
    Fade m_fade;
};

} // namespace audio
