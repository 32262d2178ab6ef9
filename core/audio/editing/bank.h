#pragma once

#include "audio/synth/sound_data.h"
#include "cart/model/cart.h"

#include <bitset>
#include <optional>

namespace audio {

using cart::layout::patternCount;
using cart::layout::sfxCount;

constexpr int pitchCount = 64;
constexpr int maxVolume = 7;
constexpr int maxSpeed = 255;
/// How many samples a drawn waveform has.
constexpr int waveSize = 64;

using Rows = std::array<Note, rowCount>;
/// An sfx and a pattern as they lie in memory.
using Record = std::array<uint8_t, cart::layout::sfxSize>;
using PatternBytes = std::array<uint8_t, channelCount>;
/// A set of sfx.
using Slots = std::bitset<sfxCount>;

/// In the order of the bytes that hold them.
enum class PatternMark { LoopStart, LoopBack, Stop };

constexpr PatternBytes emptyPattern{0x41, 0x42, 0x43, 0x44};

Record recordOf(const Rows& rows, int speed, const Filters& filters = {});

/// A cart's data, to be changed as sounds and patterns. Carts keep other things there too, so each change leaves alone
/// every bit that it is not about.
class Bank {
public:
    explicit Bank(const cart::Data& data = cart::blankData()) { std::ranges::copy(data, m_ram.begin()); }

    cart::Data data() const;
    Ram ram() const { return m_ram; }

    Sfx sfx(int index) const { return {m_ram, index}; }
    Rows rows(int sfx) const;
    Record record(int sfx) const;
    /// Whether it holds nothing but a speed.
    bool isBlank(int sfx) const;
    void setRows(int sfx, const Rows& rows);
    void setRecord(int sfx, const Record& record);
    void setSpeed(int sfx, int speed);
    void setLoop(int sfx, int start, int end);
    void setFilters(int sfx, const Filters& filters);
    void setDrawnWave(int sfx, bool drawn);
    void setBass(int sfx, bool bass);
    void setSample(int sfx, int at, int value);

    Pattern pattern(int index) const { return {m_ram, index}; }
    PatternBytes patternBytes(int pattern) const;
    /// Empty if the channel is off.
    std::optional<int> sfxIn(int pattern, int channel) const;
    bool isEmpty(int pattern) const;
    bool hasMark(int pattern, PatternMark mark) const;
    void setPatternBytes(int pattern, const PatternBytes& bytes);
    /// A channel that is turned off remembers its sfx.
    void setChannel(int pattern, int channel, std::optional<int> sfx);
    void setMark(int pattern, PatternMark mark, bool set);

private:
    std::array<uint8_t, Ram::extent> m_ram{};
};

} // namespace audio
