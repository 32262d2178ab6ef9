#include "audio/synth/voice.h"

namespace audio {
namespace {

constexpr int clockRegister = 0x5f40;
constexpr int reverbRegister = 0x5f41;
constexpr int distortionRegister = 0x5f42;
constexpr int dampenRegister = 0x5f43;

template <int Divisor>
int smooth(Block& samples, int last) {
    for (int at = 0; at < tickSamples; ++at)
        samples[at] = last = (samples[at] + (Divisor - 1) * last) / Divisor;
    return last;
}

} // namespace

ChannelSwitches::ChannelSwitches(Ram ram, int channel) {
    const auto low = [&](int address) { return (ram[address] >> channel & 1) != 0; };
    const auto high = [&](int address) { return (ram[address] >> (channel + channelCount) & 1) != 0; };
    halfClock = low(clockRegister);
    octaveDown = high(clockRegister);
    reverb = low(reverbRegister) ? 2 : high(reverbRegister);
    quantise = low(distortionRegister);
    mask = high(distortionRegister);
    dampen = 2 * low(dampenRegister) + high(dampenRegister);
}

Filters Voice::takeFilters(Tone& tone, const ChannelSwitches& switches) {
    tone.ownFilters = tone.ownFilters.with({.reverb = switches.reverb, .dampen = switches.dampen});
    // PICO-8 settles these before it works out the tick's tone, so an instrument's filters count one tick late.
    const Filters filters = m_lastTone.instrumentFilters.with(tone.ownFilters);
    m_echoing = filters.reverb > 0;
    return filters;
}

void Voice::skip(std::optional<Tone> tone, const ChannelSwitches& switches) {
    if (!tone) {
        m_lastTone.level = 0;
        return;
    }
    takeFilters(*tone, switches);
    m_lastTone = *tone;
}

bool Voice::render(Ram ram, std::optional<Tone> tone, const ChannelSwitches& switches, Block& out) {
    if (!tone && isQuiet())
        return false;

    const Filters filters = tone ? takeFilters(*tone, switches) : m_lastTone.instrumentFilters;
    if (tone)
        play(ram, *tone, out);
    else
        fadeOut(ram, out);
    out.back() = 0;
    if (switches.quantise)
        std::ranges::for_each(out, [](int32_t& sample) { sample = sample / 4096 * 4096; });
    else if (switches.mask)
        std::ranges::for_each(out, [](int32_t& sample) { sample &= ~0xff8; });
    dampen(filters.dampen, out);

    // In two loops, each of which the compiler can turn into vector instructions.
    int heard = 0;
    for (int32_t& sample : out)
        heard |= sample = static_cast<int16_t>(sample);
    std::array<int16_t, tickSamples + 1> narrow{};
    std::ranges::transform(out, narrow.begin(), [](int32_t sample) { return static_cast<int16_t>(sample); });
    m_history[m_oldestTick] = narrow;
    m_oldestTick = (m_oldestTick + 1) % historyTicks;
    m_quietTicks = heard != 0 ? 0 : std::min(m_quietTicks + 1, historyTicks);

    return heard != 0;
}

void Voice::play(Ram ram, const Tone& tone, Block& out) {
    Oscillator before = m_oscillator;
    if (tone.level == 0 && !m_echoing) {
        m_oscillator.resetPhase();
        out = {};
    } else {
        m_oscillator.render(ram, tone, out);
        addEcho(tone.filters().reverb, out);
    }
    // Fading from a tone to itself would change nothing, except that no two stretches of noise are alike.
    if (tone == m_lastTone && (tone.waveform() != Waveform::Noise || tone.level == 0))
        return;
    before.scrambleNoise();
    FadeBlock fading;
    before.render(ram, m_lastTone, fading);
    addEcho(m_lastTone.filters().reverb, fading);
    for (int at = 0; at < fadeSamples; ++at)
        out[at] = (at * out[at] + (fadeSamples - at) * fading[at]) / fadeSamples;
    m_lastTone = tone;
}

void Voice::fadeOut(Ram ram, Block& out) {
    out = {};
    if (m_lastTone.level == 0)
        return;
    FadeBlock fading;
    m_oscillator.render(ram, m_lastTone, fading);
    addEcho(m_lastTone.filters().reverb, fading);
    for (int at = 0; at < fadeSamples; ++at)
        out[at] = (fadeSamples - at) * fading[at] / fadeSamples;
    m_lastTone.level = 0;
}

void Voice::addEcho(int reverb, std::span<int32_t> samples) const {
    if (reverb == 0)
        return;
    const auto& earlier = m_history[(m_oldestTick + historyTicks - 2 * reverb) % historyTicks];
    for (size_t at = 0; at < samples.size(); ++at)
        samples[at] = (2 * samples[at] + earlier[at]) / 2;
}

void Voice::dampen(int amount, Block& samples) {
    switch (amount) {
    case 1: m_lastSample = smooth<2>(samples, m_lastSample); break;
    case 2: m_lastSample = smooth<4>(samples, m_lastSample); break;
    case 3: m_lastSample = smooth<16>(samples, m_lastSample); break;
    default: m_lastSample = samples[tickSamples - 1]; break;
    }
}

} // namespace audio
