#include "audio/sequencer.h"

namespace audio {
namespace {

using cart::layout::patternCount;
using cart::layout::sfxCount;

constexpr int anyChannel = -1;
constexpr int whereverItPlays = -2;
constexpr int releaseLoop = -2;

/// In ticks; 0 if every channel is off.
int lengthOf(Ram ram, const Pattern& pattern) {
    int longest = 0;
    for (int channel = 0; channel < channelCount; ++channel) {
        if (!pattern.plays(channel))
            continue;
        const Sfx sfx(ram, pattern.sfx(channel));
        if (!sfx.loops())
            return sfx.length() * sfx.speed();
        longest = std::max(longest, rowCount * sfx.speed());
    }
    return longest;
}

void stopCopies(std::span<Playhead> heads, int sfx) {
    for (Playhead& head : heads)
        if (head.sfx() == sfx)
            head.stop();
}

} // namespace

std::optional<int> Sequencer::sfx(Ram ram, int index, int channel, int offset, int length) {
    index = std::min(index, sfxCount - 1);
    if (index < 0) {
        for (int each = 0; each < channelCount; ++each) {
            if (channel >= 0 && channel != each)
                continue;
            if (index == releaseLoop)
                m_sfxHeads[each].release();
            else
                m_sfxHeads[each].stop();
        }
        return std::nullopt;
    }
    if (channel < whereverItPlays || channel >= channelCount)
        return std::nullopt;

    stopCopies(m_sfxHeads, index);
    if (channel == whereverItPlays) {
        stopCopies(m_musicHeads, index);
        return std::nullopt;
    }
    if (channel == anyChannel)
        channel = pickChannel(ram);
    if (channel != none)
        m_sfxHeads[channel].start(ram, index, std::clamp(offset, 0, rowCount - 1), std::max(length, 0));
    return channel;
}

int Sequencer::pickChannel(Ram ram) const {
    int best = none;
    int bestCost = 0;
    for (int channel = 0; channel < channelCount; ++channel) {
        if (m_reservedChannels >> channel & 1)
            continue;
        const Playhead& head = m_sfxHeads[channel];
        // A free channel, else one with only music, else the one with the fastest sfx.
        const int cost = head.playing() ? 1 + Sfx(ram, head.sfx()).speed() : m_musicHeads[channel].playing();
        if (best == none || cost < bestCost || (cost == bestCost && head.playing())) {
            best = channel;
            bestCost = cost;
        }
    }
    return best;
}

void Sequencer::music(Ram ram, int pattern, int fadeMs, int reservedChannels) {
    const int fadeTicks = std::max(fadeMs, 0) * 22050 / 1000 / tickSamples;
    m_reservedChannels = reservedChannels;
    if (pattern < 0) {
        if (fadeTicks > 0)
            m_fadeStep = -std::max(1, m_musicVolume / fadeTicks);
        else
            stopMusic();
        return;
    }
    m_musicVolume = fadeTicks > 0 ? 0 : fullVolume;
    m_fadeStep = fadeTicks > 0 ? fullVolume / fadeTicks : 0;
    m_patternsPlayed = 0;
    startPattern(ram, std::min(pattern, patternCount - 1));
}

const Playhead& Sequencer::audibleHead(int channel) const {
    return m_sfxHeads[channel].playing() ? m_sfxHeads[channel] : m_musicHeads[channel];
}

void Sequencer::endTick(Ram ram) {
    for (Playhead& head : m_sfxHeads)
        if (head.playing() && head.exhausted(ram))
            head.stop();
    if (m_pattern == none)
        return;
    m_musicVolume = std::clamp(m_musicVolume + m_fadeStep, 0, fullVolume);
    if (m_fadeStep < 0 && m_musicVolume == 0) {
        stopMusic();
    } else if (++m_patternTick >= m_patternLength) {
        // Wraps as a cart's numbers do.
        m_patternsPlayed = static_cast<int16_t>(m_patternsPlayed + 1);
        startPattern(ram, nextPattern(ram));
    }
}

void Sequencer::startPattern(Ram ram, int index) {
    stopMusic();
    if (index >= patternCount)
        return;
    const Pattern pattern(ram, index);
    m_patternLength = lengthOf(ram, pattern);
    if (m_patternLength == 0)
        return;
    m_pattern = index;
    m_patternTick = 0;
    for (int channel = 0; channel < channelCount; ++channel)
        if (pattern.plays(channel))
            m_musicHeads[channel].start(ram, pattern.sfx(channel));
}

/// patternCount if there is none.
int Sequencer::nextPattern(Ram ram) const {
    const Pattern pattern(ram, m_pattern);
    if (pattern.stops())
        return patternCount;
    if (!pattern.loopsBack())
        return m_pattern + 1;
    int start = m_pattern;
    while (start > 0 && !Pattern(ram, start).startsLoop())
        --start;
    return start;
}

void Sequencer::stopMusic() {
    m_pattern = none;
    for (Playhead& head : m_musicHeads)
        head.stop();
}

} // namespace audio
