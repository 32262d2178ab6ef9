#pragma once

#include "cart/model/layout.h"

#include <algorithm>
#include <cstdint>
#include <span>

/// Views of the sounds and patterns in the console's memory. They are read anew each tick, so edits are heard at once.
namespace audio {

using Ram = std::span<const uint8_t, 0x10000>;

constexpr int channelCount = 4;
constexpr int rowCount = 32;
/// Sfx 0-7 can be instruments.
constexpr int instrumentCount = 8;

enum class Effect { None, Slide, Vibrato, Drop, FadeIn, FadeOut, FastArpeggio, SlowArpeggio };

struct Note {
    int pitch = 0;
    /// For a custom note, the sfx that is its instrument.
    int waveform = 0;
    int volume = 0;
    Effect effect = Effect::None;
    bool custom = false;

    static constexpr Note unpack(int word) {
        return {word & 63, word >> 6 & 7, word >> 9 & 7, static_cast<Effect>(word >> 12 & 7), word >> 15 != 0};
    }
    constexpr int pack() const {
        return (pitch & 63) | (waveform & 7) << 6 | (volume & 7) << 9 | static_cast<int>(effect) << 12 | custom << 15;
    }
    bool operator==(const Note&) const = default;
};

struct Filters {
    bool noiz = false;
    bool buzz = false;
    /// Each 0-2.
    int detune = 0, reverb = 0, dampen = 0;

    /// The stronger of each.
    Filters with(const Filters& other) const {
        return {noiz || other.noiz, buzz || other.buzz, std::max(detune, other.detune), std::max(reverb, other.reverb),
                std::max(dampen, other.dampen)};
    }
    bool operator==(const Filters&) const = default;
};

class Sfx {
public:
    static constexpr int filtersOffset = 64;
    static constexpr int speedOffset = 65;
    static constexpr int loopStartOffset = 66;
    static constexpr int loopEndOffset = 67;

    static constexpr int address(int index) { return cart::layout::sfx + index * cart::layout::sfxSize; }

    Sfx(Ram ram, int index) : m_bytes(&ram[address(index)]), m_index(index) {}

    /// Rows past the last are silent.
    Note note(int row) const {
        return row < rowCount ? Note::unpack(m_bytes[2 * row] | m_bytes[2 * row + 1] << 8) : Note();
    }

    Filters filters() const {
        const int byte = m_bytes[filtersOffset];
        return {(byte & 2) != 0, (byte & 4) != 0, byte / 8 % 3, byte / 24 % 3, byte / 72 % 3};
    }

    /// Ticks a row.
    int speed() const { return std::max<int>(1, m_bytes[speedOffset]); }
    int loopStart() const { return m_bytes[loopStartOffset]; }
    int loopEnd() const { return m_bytes[loopEndOffset]; }
    bool loops() const { return loopStart() < loopEnd(); }
    /// In rows; may be more than rowCount.
    int length() const { return loopStart() > 0 && loopEnd() == 0 ? loopStart() : rowCount; }

    /// A drawn waveform holds 64 signed samples in place of its rows.
    bool isDrawnWave() const { return m_index < instrumentCount && (m_bytes[loopStartOffset] & 0x80) != 0; }
    bool isBass() const { return m_bytes[speedOffset] & 1; }
    int sample(int at) const { return static_cast<int8_t>(m_bytes[at & 63]); }

private:
    const uint8_t* m_bytes;
    int m_index;
};

class Pattern {
public:
    Pattern(Ram ram, int index) : m_bytes(&ram[cart::layout::music + index * cart::layout::patternSize]) {}

    bool plays(int channel) const { return !(m_bytes[channel] & 0x40); }
    int sfx(int channel) const { return m_bytes[channel] & 63; }
    bool startsLoop() const { return m_bytes[0] & 0x80; }
    bool loopsBack() const { return m_bytes[1] & 0x80; }
    bool stops() const { return m_bytes[2] & 0x80; }

private:
    const uint8_t* m_bytes;
};

} // namespace audio
