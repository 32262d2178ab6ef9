#pragma once

#include "audio/synth/sound_data.h"

#include <array>

namespace audio {

/// Pitch, volume and effects change once a tick.
constexpr int tickSamples = 183;
/// Each tick fades in over this many samples, while the one before fades out.
constexpr int fadeSamples = 64;

/// One tick of sound, and one spare sample, since an even count lets the compiler use vector instructions.
using Block = std::array<int32_t, tickSamples + 1>;
using FadeBlock = std::array<int32_t, fadeSamples>;

enum class Waveform { Triangle, TiltedSaw, Saw, Square, Pulse, Organ, Noise, Phaser, Drawn };

/// What a voice sounds like for one tick.
struct Tone {
    static constexpr int fullLevel = 7 * 256;

    /// A built-in waveform, or the sfx that holds a drawn one.
    int source = 0;
    bool drawn = false;
    /// In semitones; only noise uses it.
    int pitch = 0;
    /// 65536ths of a cycle for each sample.
    int step = 0;
    int level = 0;
    /// Those of the sfx, and those of the instrument that its row uses.
    Filters ownFilters, instrumentFilters;

    Waveform waveform() const { return drawn ? Waveform::Drawn : static_cast<Waveform>(source); }
    Filters filters() const { return ownFilters.with(instrumentFilters); }

    bool operator==(const Tone&) const = default;
};

/// The step for a 16.16 pitch, in PICO-8's tuning.
int stepFor(int pitch);

/// Two copies of a waveform, the second at half the level. Their phases carry over from one sound to the next.
class Oscillator {
public:
    void render(Ram ram, const Tone& tone, Block& out);
    void render(Ram ram, const Tone& tone, FadeBlock& out);

    void scrambleNoise() { m_seed = ~m_seed * 2654435761U; }
    void resetPhase() { m_phase = 0; }

private:
    template <size_t Size>
    void run(Ram ram, const Tone& tone, std::array<int32_t, Size>& out, int count);
    void runNoise(const Tone& tone, std::span<int32_t> out);
    int random(int limit);

    int m_phase = 0;
    int m_secondPhase = 0;
    uint32_t m_seed = 1;
    int m_noiseLevel = 0;
    int m_noiseAge = 0;
};

} // namespace audio
