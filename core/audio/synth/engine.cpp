#include "audio/synth/engine.h"

#include "audio/synth/sound_string.h"

namespace audio {
namespace {

constexpr int pauseRegister = 0x5f2f;
constexpr int featureRegister = 0x5f36;
constexpr int rawPcmBit = 0x20;
constexpr unsigned firstMixerStat = 16;
constexpr unsigned firstHeardStat = 46;
constexpr int firstTextSfx = 60;
constexpr int lastSfx = cart::layout::sfxCount - 1;

/// A block that may be silent, in which case its samples mean nothing and cost nothing.
struct Signal {
    Block samples;
    bool sounds = false;
};

constexpr int limited(int sample) {
    constexpr int knee = 24576;
    const int inside = std::clamp(sample, -knee, knee);
    return inside + (sample - inside) / 5;
}

/// PICO-8 adds its channels in pairs, and softens the peaks of every sum.
void mixInto(Signal& sum, const Signal& other) {
    if (other.sounds && sum.sounds) {
        for (size_t at = 0; at < sum.samples.size(); ++at)
            sum.samples[at] += other.samples[at];
    } else if (other.sounds) {
        sum = other;
    }
    if (!sum.sounds)
        return;
    int loud = 0;
    for (const int32_t sample : sum.samples)
        loud |= static_cast<unsigned>(sample + 24576) > 2 * 24576;
    if (loud)
        std::ranges::transform(sum.samples, sum.samples.begin(), limited);
}

Signal& mixAll(std::array<Signal, channelCount>& signals) {
    mixInto(signals[0], signals[1]);
    mixInto(signals[2], signals[3]);
    mixInto(signals[0], signals[2]);
    return signals[0];
}

} // namespace

std::optional<int> Engine::sfx(Ram ram, int index, int channel, int offset, int length) {
    return m_sequencer.sfx(ram, index, channel, offset, std::min(length, INT16_MAX));
}

void Engine::music(Ram ram, int pattern, int fadeMs, int reservedChannels) {
    m_sequencer.music(ram, pattern, std::clamp<int>(fadeMs, 0, INT16_MAX), reservedChannels);
}

void Engine::playText(std::span<uint8_t, Ram::extent> ram, std::string_view p8scii) {
    const auto inUse = [&](int index) {
        for (int channel = 0; channel < channelCount; ++channel)
            if (m_sequencer.audibleHead(channel).sfx() == index)
                return true;
        return false;
    };
    const SoundString sound = parseSoundString(p8scii);
    int idle = lastSfx;
    while (idle >= firstTextSfx && inUse(idle))
        --idle;
    const int index = sound.index.value_or(idle >= firstTextSfx ? idle : lastSfx);
    if (sound.record)
        std::ranges::copy(*sound.record, &ram[Sfx::address(index)]);
    sfx(ram, index);
}

std::optional<int> Engine::stat(Ram ram, int number) const {
    if (number == 57)
        return m_sequencer.pattern() != Sequencer::none;
    if (number == 108)
        return m_pcm.count();
    if (number == 109 || number == 111)
        return PcmQueue::wantedCount;
    // These tell what was last heard, and show a call of this frame only where that was nothing.
    if (const unsigned index = number - firstHeardStat; index < m_heard.size())
        return m_heard[index] != Sequencer::none ? m_heard[index] : progress(ram)[index];

    // The older numbers for the same. On the desktop they change only once a buffer, so no sfx is too short to show.
    const unsigned index = number - firstMixerStat;
    if (index >= m_heard.size())
        return std::nullopt;
    if (index < channelCount && !m_sequencer.audibleHead(index).playing())
        return m_sequencer.recentSfx(index);
    return index == TickInPattern ? m_sequencer.furthestTick() : progress(ram)[index];
}

Engine::Progress Engine::progress(Ram ram) const {
    Progress values{};
    for (int channel = 0; channel < channelCount; ++channel) {
        values[SfxOfChannel + channel] = m_sequencer.audibleHead(channel).sfx();
        values[RowOfChannel + channel] = m_sequencer.audibleHead(channel).row(ram);
    }
    values[CurrentPattern] = m_sequencer.pattern();
    values[PatternsPlayed] = m_sequencer.patternsPlayed();
    values[TickInPattern] = m_sequencer.patternTick();
    return values;
}

void Engine::render(Ram ram, std::span<int16_t> out, bool menuOpen) {
    advance(ram, out, menuOpen, true);
}

void Engine::skip(Ram ram, std::span<int16_t> out, bool menuOpen) {
    advance(ram, out, menuOpen, false);
}

void Engine::renderTick(Ram ram, std::span<int16_t, tickSamples> out, ChannelTicks& channels) {
    channels = {};
    advance(ram, out, false, true, &channels);
}

void Engine::advance(Ram ram, std::span<int16_t> out, bool menuOpen, bool isHeard, ChannelTicks* channels) {
    if (ram[pauseRegister] == 1 || (menuOpen && ram[pauseRegister] != 2)) {
        std::ranges::fill(out, 0);
        return;
    }
    m_sampleMillis += 1000 * std::ssize(out);
    while (!out.empty()) {
        if (m_delivered == tickSamples) {
            mixTick(ram, isHeard, channels);
            m_delivered = 0;
        }
        const int count = static_cast<int>(std::min<size_t>(out.size(), tickSamples - m_delivered));
        std::copy_n(&m_mixed[m_delivered], count, out.begin());
        m_delivered += count;
        out = out.subspan(count);
    }
    m_sequencer.passTime(static_cast<int>(m_sampleMillis / sampleRate));
    m_sampleMillis %= sampleRate;

    m_heard = progress(ram);
    // PICO-8 counts a pattern one tick after it has ended.
    if (m_heard[PatternsPlayed] > 0 && m_heard[TickInPattern] == 0)
        --m_heard[PatternsPlayed];
}

bool Engine::Track::play(Ram ram, Playhead& head, int volume, const ChannelSwitches& switches, Block* out) {
    if (!head.playing() && !switches.halfClock && voice.isQuiet()) {
        head.age();
        owesHalf = false;
        return false;
    }
    const auto nextTone = [&] {
        std::optional<Tone> tone = head.advance(ram, switches.octaveDown);
        if (tone)
            tone->level = tone->level * volume / Sequencer::fullVolume;
        return tone;
    };
    if (!out) {
        if (!switches.halfClock || !owesHalf)
            voice.skip(nextTone(), switches);
        owesHalf = switches.halfClock && !owesHalf;
        return false;
    }
    if (!switches.halfClock) {
        owesHalf = false;
        return voice.render(ram, nextTone(), switches, *out);
    }
    if (!owesHalf && !voice.render(ram, nextTone(), switches, stretched))
        stretched = {};
    for (int at = 0; at <= tickSamples; ++at)
        (*out)[at] = stretched[(at + (owesHalf ? tickSamples : 0)) / 2];
    owesHalf = !owesHalf;
    return true;
}

void Engine::mixTick(Ram ram, bool isHeard, ChannelTicks* channels) {
    std::array<Signal, channelCount> effects;
    std::array<Signal, channelCount> music;
    for (int channel = 0; channel < channelCount; ++channel) {
        const ChannelSwitches switches(ram, channel);
        Playhead& head = m_sequencer.sfxHead(channel);
        Signal& effect = effects[channel];
        effect.sounds =
            m_sfxTracks[channel].play(ram, head, Sequencer::fullVolume, switches, isHeard ? &effect.samples : nullptr);
        if (head.playing() && head.exhausted(ram, m_sfxTracks[channel].voice.echoing()))
            head.finish();

        // Hidden music runs on, and is heard again from the sfx's last tick.
        Signal& part = music[channel];
        part.sounds = m_musicTracks[channel].play(ram, m_sequencer.musicHead(channel), m_sequencer.musicVolume(),
                                                  switches, isHeard ? &part.samples : nullptr);
        part.sounds = part.sounds && !head.playing() && !(m_mutedMusic >> channel & 1);
        if (const Signal& heard = part.sounds ? part : effect; channels && heard.sounds)
            std::ranges::transform(std::span(heard.samples).first<tickSamples>(), (*channels)[channel].begin(),
                                   [](int sample) { return std::clamp<int>(sample, INT16_MIN, INT16_MAX); });
    }
    if (!m_musicTracks[m_sequencer.leadingChannel()].owesHalf)
        m_sequencer.advanceMusic(ram);

    Signal& sum = mixAll(effects);
    mixInto(sum, mixAll(music));
    if (!sum.sounds && m_pcm.silent()) {
        m_mixed = {};
        return;
    }
    if (!sum.sounds)
        sum.samples = {};
    if (!m_pcm.silent())
        m_pcm.addTo(sum.samples, !(ram[featureRegister] & rawPcmBit));
    for (size_t at = 0; at < m_mixed.size(); ++at)
        m_mixed[at] = static_cast<int16_t>(std::clamp<int>(sum.samples[at], -INT16_MAX, INT16_MAX));
}

} // namespace audio
