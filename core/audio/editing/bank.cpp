#include "audio/editing/bank.h"

namespace audio {
namespace {

constexpr int topBit = 0x80;
constexpr int channelOffBit = 0x40;
/// Says which view PICO-8's editor shows, and shares its byte with the filters.
constexpr int viewBit = 1;

constexpr int patternAddress(int pattern) {
    return cart::layout::music + pattern * cart::layout::patternSize;
}

void setBits(uint8_t& byte, int mask, int value) {
    byte = (byte & ~mask) | (value & mask);
}

int packed(const Filters& filters) {
    return 2 * filters.noiz + 4 * filters.buzz + 8 * filters.detune + 24 * filters.reverb + 72 * filters.dampen;
}

void pack(const Rows& rows, uint8_t* bytes) {
    for (const Note& note : rows) {
        *bytes++ = note.pack() & 0xff;
        *bytes++ = note.pack() >> 8;
    }
}

} // namespace

Record recordOf(const Rows& rows, int speed, const Filters& filters) {
    Record record{};
    pack(rows, record.data());
    record[Sfx::filtersOffset] = packed(filters);
    record[Sfx::speedOffset] = std::clamp(speed, 1, maxSpeed);
    return record;
}

cart::Data Bank::data() const {
    cart::Data data;
    std::copy_n(m_ram.begin(), data.size(), data.begin());
    return data;
}

Rows Bank::rows(int sfx) const {
    Rows rows;
    for (int row = 0; row < rowCount; ++row)
        rows[row] = Sfx(m_ram, sfx).note(row);
    return rows;
}

Record Bank::record(int sfx) const {
    Record record;
    std::copy_n(&m_ram[Sfx::address(sfx)], record.size(), record.begin());
    return record;
}

bool Bank::isBlank(int sfx) const {
    Record bytes = record(sfx);
    bytes[Sfx::speedOffset] = 0;
    bytes[Sfx::filtersOffset] &= ~viewBit;
    return bytes == Record{};
}

void Bank::setRows(int sfx, const Rows& rows) {
    pack(rows, &m_ram[Sfx::address(sfx)]);
}

void Bank::setRecord(int sfx, const Record& record) {
    std::ranges::copy(record, &m_ram[Sfx::address(sfx)]);
}

void Bank::setSpeed(int sfx, int speed) {
    m_ram[Sfx::address(sfx) + Sfx::speedOffset] = std::clamp(speed, 1, maxSpeed);
}

void Bank::setLoop(int sfx, int start, int end) {
    m_ram[Sfx::address(sfx) + Sfx::loopStartOffset] = start;
    m_ram[Sfx::address(sfx) + Sfx::loopEndOffset] = end;
}

void Bank::setFilters(int sfx, const Filters& filters) {
    setBits(m_ram[Sfx::address(sfx) + Sfx::filtersOffset], ~viewBit, packed(filters));
}

void Bank::setDrawnWave(int sfx, bool drawn) {
    setBits(m_ram[Sfx::address(sfx) + Sfx::loopStartOffset], topBit, drawn ? topBit : 0);
}

void Bank::setBass(int sfx, bool bass) {
    setBits(m_ram[Sfx::address(sfx) + Sfx::speedOffset], 1, bass);
}

void Bank::setSample(int sfx, int at, int value) {
    m_ram[Sfx::address(sfx) + at] = static_cast<uint8_t>(std::clamp(value, -128, 127));
}

PatternBytes Bank::patternBytes(int pattern) const {
    PatternBytes bytes;
    std::copy_n(&m_ram[patternAddress(pattern)], bytes.size(), bytes.begin());
    return bytes;
}

std::optional<int> Bank::sfxIn(int pattern, int channel) const {
    const Pattern view(m_ram, pattern);
    return view.plays(channel) ? std::optional(view.sfx(channel)) : std::nullopt;
}

bool Bank::isEmpty(int pattern) const {
    return std::ranges::all_of(patternBytes(pattern), [](int byte) { return byte & channelOffBit; });
}

bool Bank::hasMark(int pattern, PatternMark mark) const {
    return patternBytes(pattern)[static_cast<int>(mark)] & topBit;
}

void Bank::setPatternBytes(int pattern, const PatternBytes& bytes) {
    std::ranges::copy(bytes, &m_ram[patternAddress(pattern)]);
}

void Bank::setChannel(int pattern, int channel, std::optional<int> sfx) {
    setBits(m_ram[patternAddress(pattern) + channel], sfx ? ~topBit : channelOffBit, sfx.value_or(channelOffBit));
}

void Bank::setMark(int pattern, PatternMark mark, bool set) {
    setBits(m_ram[patternAddress(pattern) + static_cast<int>(mark)], topBit, set ? topBit : 0);
}

} // namespace audio
