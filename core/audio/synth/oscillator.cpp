#include "audio/synth/oscillator.h"

namespace audio {
namespace {

// The shapes take a phase in 0-65535. Their roundings are PICO-8's, and are audible in a comparison of samples.

constexpr int triangle(int x) {
    return x < 32768 ? 3 * x - 49152 : 147456 - 3 * x;
}

template <unsigned Peak>
constexpr int ramp(unsigned x) {
    const unsigned rising = 24572 * x / Peak;
    const unsigned falling = 24572 * (65535 - x) / (65536 - Peak);
    return static_cast<int>(x < Peak ? rising : falling) - 12286;
}

constexpr int square(int x, int edge, int height = 6143) {
    return x < edge ? -height : height;
}

constexpr int organ(int x) {
    const int inHalf = x & 32767;
    const int rise = std::min(inHalf, 32768 - inHalf);
    return (x < 32768 ? rise : 2 * rise / 3) - 8192;
}

constexpr int wrap(int phase) {
    return phase & 0xffff;
}

/// `value * gain / 3072`, in products of 16 bits, for which every processor has vector instructions.
inline int scaled(int value, int gain) {
    const int sign = value >> 31;
    const auto size = static_cast<uint16_t>((value ^ sign) - sign);
    const auto high = static_cast<uint16_t>(uint32_t{size} * static_cast<uint16_t>(gain) >> 10);
    return (static_cast<uint16_t>(high / 3) ^ sign) - sign;
}

struct Sweep {
    int phase, step, secondPhase, secondStep, gain;
};

/// `mix` takes both phases; the second has 17 bits, or 18 when it is doubled.
template <size_t Size, typename Mix>
void sweep(Sweep at, int secondMask, std::array<int32_t, Size>& out, Mix mix) {
    for (int32_t& sample : out) {
        sample = scaled(mix(wrap(at.phase), at.secondPhase & secondMask), at.gain);
        at.phase += at.step;
        at.secondPhase += at.secondStep;
    }
}

template <typename Shape>
constexpr auto twice(Shape shape) {
    return [shape](int first, int second) { return shape(first) + shape(wrap(second)) / 2; };
}

/// Calls `use` with the function that mixes the tone's two phases, so that each gets a loop of its own.
template <typename Use>
void withMix(Ram ram, const Tone& tone, Use use) {
    const bool buzz = tone.filters().buzz;
    switch (tone.waveform()) {
    case Waveform::Triangle:
    case Waveform::Phaser:
        if (buzz)
            return use(twice([](int x) { return (ramp<57344>(x) + 3 * (triangle(x) / 4)) / 4; }));
        return use(twice([](int x) { return triangle(x) / 4; }));
    case Waveform::TiltedSaw:
        if (buzz)
            return use(twice([](int x) { return ramp<61440>(x); }));
        return use(twice([](int x) { return ramp<57344>(x); }));
    case Waveform::Saw:
        if (buzz) {
            const auto shape = [](int x) { return ((wrap(x) - 32768) / 4 + (x / 2 - 32768) / 4) / 2; };
            return use([shape](int first, int second) { return shape(first) + shape(second) / 2; });
        }
        return use(twice([](int x) { return (x - 32768) / 4; }));
    case Waveform::Square: return use(twice([edge = buzz ? 38912 : 32768](int x) { return square(x, edge); }));
    case Waveform::Pulse: return use(twice([edge = buzz ? 51200 : 45056](int x) { return square(x, edge); }));
    case Waveform::Organ:
        if (buzz)
            return use([](int first, int second) { return organ(first) + square(wrap(second), 32768, 1535); });
        return use(twice([](int x) { return organ(x); }));
    case Waveform::Drawn:
        return use(twice([wave = Sfx(ram, tone.source)](int x) {
            const int left = wave.sample(x >> 10);
            return (1024 * left + (wave.sample((x >> 10) + 1) - left) * (x & 1023)) >> 3;
        }));
    case Waveform::Noise: break;
    }
}

/// The second phase's speed, in 256ths of the first's.
int detuneRatio(const Tone& tone) {
    const int detune = tone.filters().detune;
    if (tone.waveform() == Waveform::Triangle)
        return std::array{256, 193, 384}[detune];
    if (tone.waveform() == Waveform::Phaser)
        return std::array{254, 250, 508}[detune];
    return detune > 0 ? 255 : 256;
}

} // namespace

int stepFor(int pitch) {
    static constexpr std::array hertz{523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046};
    // An instrument can take the pitch below zero.
    constexpr int bias = 4;
    const int semitones = (pitch >> 16) + 12 * bias;
    const int fraction = pitch & 0xffff;
    const int key = semitones % 12;
    const int octave = semitones / 12 - bias - 3;
    const int step = ((65536 - fraction) * hertz[key] + fraction * hertz[key + 1]) / 22050;
    return std::clamp(octave < 0 ? step >> -octave : step << octave, 8, 32768);
}

void Oscillator::render(Ram ram, const Tone& tone, Block& out) {
    run(ram, tone, out, tickSamples);
}

void Oscillator::render(Ram ram, const Tone& tone, FadeBlock& out) {
    run(ram, tone, out, fadeSamples);
}

template <size_t Size>
void Oscillator::run(Ram ram, const Tone& tone, std::array<int32_t, Size>& out, int count) {

    const int ratio = detuneRatio(tone);
    const int secondStep = tone.step * ratio / 256;
    if (secondStep == tone.step)
        m_secondPhase = m_phase;

    const bool boosted = tone.filters().detune > 0 && tone.waveform() <= Waveform::Organ;
    const int gain = (boosted ? tone.level * 5 / 4 : tone.level) * 3 / 2;
    const int scale = tone.filters().detune == 2 && ratio == 255 ? 2 : 1;
    const Sweep start{m_phase, tone.step, m_secondPhase * scale, secondStep * scale, gain};
    if (tone.level == 0)
        out = {};
    else if (tone.waveform() == Waveform::Noise)
        runNoise(tone, out);
    else
        withMix(ram, tone, [&](auto mix) { sweep(start, 0x20000 * scale - 1, out, mix); });
    m_phase = wrap(m_phase + count * tone.step);
    m_secondPhase = (m_secondPhase + count * secondStep) & 0x1ffff;
}

int Oscillator::random(int limit) {
    m_seed = m_seed * 747796405U + 2891336453U;
    return static_cast<int>(uint64_t{m_seed} * limit >> 32);
}

void Oscillator::runNoise(const Tone& tone, std::span<int32_t> out) {
    constexpr int peak = 6143;
    const int gain = tone.level * 3 / 2;
    if (tone.filters().noiz) {
        const int hold = std::max(1, 64 - tone.pitch);
        for (int32_t& sample : out) {
            if (++m_noiseAge >= hold) {
                m_noiseAge = 0;
                m_noiseLevel = random(2 * peak) - peak;
            }
            sample = m_noiseLevel * gain / 2048;
        }
        return;
    }

    const int stride = tone.step > 78 ? 8 * tone.step + 1120 : std::max(0, 60 * tone.step - 2988);
    const int crackle = tone.filters().buzz ? 0 : (tone.step + 500) / 3;
    const int boost = tone.pitch < 48 ? 80 : std::max(64, 48 + 2048 / (tone.pitch + 16));
    unsigned phase = m_phase;
    for (size_t at = 0; at < out.size(); ++at) {
        if (at % 2 == 0)
            m_noiseLevel += random(stride) - stride / 2;
        if (static_cast<int>((phase + 101) * (phase + 317) % 8192) < crackle)
            m_noiseLevel += (random(2 * peak) - peak) * tone.level / Tone::fullLevel;
        out[at] = (m_noiseLevel >> 6) * gain * boost / 2048;
        m_noiseLevel = std::clamp(m_noiseLevel, -peak, peak);
        phase += tone.step;
    }
}

} // namespace audio
