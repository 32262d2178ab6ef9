#include "audio/synth/sequencer.h"

#include "audio/synth/song.h"

namespace audio {
namespace {

using cart::layout::patternCount;
using cart::layout::sfxCount;

constexpr int anyChannel = -1;
constexpr int whereverItPlays = -2;
constexpr int stopSound = -1;
constexpr int releaseLoop = -2;

} // namespace

std::optional<int> Sequencer::sfx(Ram ram, int index, int channel, int offset, int length) {
    if (channel < whereverItPlays || channel >= channelCount)
        return std::nullopt;
    if (index == stopSound || index == releaseLoop) {
        for (int each = 0; each < channelCount; ++each) {
            if (channel >= 0 && channel != each)
                continue;
            if (index == releaseLoop)
                m_sfxHeads[each].release();
            else
                m_sfxHeads[each].stop();
        }
        return index == stopSound ? std::optional(none) : std::nullopt;
    }

    index = std::clamp(index, 0, sfxCount - 1);
    stopCopies(index);
    if (channel == whereverItPlays)
        return std::nullopt;
    if (channel == anyChannel)
        channel = pickChannel(ram);
    if (channel != none)
        m_sfxHeads[channel].start(ram, index, std::clamp(offset, 0, rowCount - 1), std::max(length, 0));
    return channel;
}

void Sequencer::stopCopies(int sfx) {
    for (int channel = 0; channel < channelCount; ++channel) {
        if (m_sfxHeads[channel].sfx() == sfx)
            m_sfxHeads[channel].stop();
        if (m_musicHeads[channel].sfx() == sfx) {
            m_musicHeads[channel].stop();
            m_droppedChannels |= 1 << channel;
        }
    }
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

    if (pattern == none) {
        m_fade = {m_musicVolume, 0, fadeMs};
    } else {
        // Music that was left at full volume, even by coming to its end, does not fade in.
        m_fade = {m_musicVolume == fullVolume ? fullVolume : 0, fullVolume, fadeMs};
        m_patternsPlayed = 0;
        m_droppedChannels = 0;
        m_reservedChannels = reservedChannels;
        startPattern(ram, std::clamp(pattern, 0, patternCount - 1));
    }
    passTime(0);
}

void Sequencer::passTime(int ms) {
    m_fade.elapsed = std::min(m_fade.elapsed + ms, m_fade.length);
    const int left = m_fade.length - m_fade.elapsed;
    m_musicVolume = left == 0 ? m_fade.to : (m_fade.from * left + m_fade.to * m_fade.elapsed) / m_fade.length;
    if (left == 0 && m_fade.to == 0)
        stopMusic();
}

const Playhead& Sequencer::audibleHead(int channel) const {
    return m_sfxHeads[channel].playing() ? m_sfxHeads[channel] : m_musicHeads[channel];
}

int Sequencer::furthestTick() const {
    int furthest = m_pattern == none ? none : 0;
    for (const Playhead& head : m_musicHeads)
        furthest = std::max(furthest, head.playing() ? head.tick() : none);
    return furthest;
}

void Sequencer::advanceMusic(Ram ram) {
    if (m_pattern == none || ++m_patternTick < m_patternLength)
        return;
    // Wraps as a cart's numbers do.
    m_patternsPlayed = static_cast<int16_t>(m_patternsPlayed + 1);
    startPattern(ram, patternAfter(ram, m_pattern));
}

void Sequencer::startPattern(Ram ram, int index) {
    const std::optional<Leader> leader = index < patternCount ? leaderOf(ram, Pattern(ram, index)) : std::nullopt;
    if (!leader) {
        stopMusic();
        return;
    }
    m_pattern = index;
    m_patternTick = 0;
    m_patternLength = leader->ticks;
    m_leadingChannel = leader->channel;
    const Pattern pattern(ram, index);
    for (int channel = 0; channel < channelCount; ++channel) {
        if (pattern.plays(channel) && !(m_droppedChannels >> channel & 1))
            m_musicHeads[channel].start(ram, pattern.sfx(channel));
        else
            m_musicHeads[channel].stop();
    }
}

void Sequencer::stopMusic() {
    m_pattern = none;
    m_reservedChannels = 0;
    for (Playhead& head : m_musicHeads)
        head.stop();
}

} // namespace audio
