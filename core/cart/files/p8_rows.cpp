#include "cart/files/p8_rows.h"

#include "cart/model/lines.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace cart::p8 {
namespace {

constexpr int notesPerSfx = 32;
constexpr int sfxHeader = 2 * notesPerSfx;
constexpr size_t musicFlagDigits = 2;

class Digits {
public:
    /// Takes the digits of `line`, up to the table's width.
    std::optional<size_t> read(const Table& table, std::string_view line) {
        const int base = table.spelling == Spelling::Label ? 32 : 16;
        for (size_t at = 0; at < std::min(line.size(), table.width); ++at) {
            if (table.spelling == Spelling::Music && at == musicFlagDigits && (line[at] == ' ' || line[at] == '\t'))
                continue;
            uint8_t value = 0;
            if (std::from_chars(&line[at], &line[at] + 1, value, base).ec != std::errc())
                return at;
            m_values.push_back(value);
        }
        return std::nullopt;
    }

    int digit() { return m_next < m_values.size() ? m_values[m_next++] : 0; }

    int byte() {
        const int high = digit();
        return high << 4 | digit();
    }

private:
    std::vector<uint8_t> m_values;
    size_t m_next = 0;
};

void readSfx(Digits& digits, std::span<uint8_t> row) {
    for (uint8_t& byte : row.subspan(sfxHeader))
        byte = digits.byte();
    for (int note = 0; note < notesPerSfx; ++note) {
        const int pitch = digits.byte() & 63;
        const int waveform = digits.digit();
        const int volume = digits.digit() & 7;
        const int effect = digits.digit() & 7;
        const int word = pitch | (waveform & 7) << 6 | volume << 9 | effect << 12 | (waveform >> 3) << 15;
        row[2 * note] = word & 0xff;
        row[2 * note + 1] = word >> 8;
    }
}

void readPattern(Digits& digits, bool hasFlags, std::span<uint8_t> row) {
    const int flags = hasFlags ? digits.byte() : 0;
    for (size_t channel = 0; channel < row.size(); ++channel)
        row[channel] = digits.byte() | (flags >> channel & 1) << 7;
}

char digitFor(int value) {
    return std::string_view("0123456789abcdefghijklmnopqrstuv")[value & 31];
}

std::string hex(int byte) {
    return {digitFor(byte >> 4), digitFor(byte & 15)};
}

std::string writeSfx(std::span<const uint8_t> row) {
    std::string line;
    for (const uint8_t byte : row.subspan(sfxHeader))
        line += hex(byte);
    for (int note = 0; note < notesPerSfx; ++note) {
        const int word = row[2 * note] | row[2 * note + 1] << 8;
        line += hex(word & 63);
        line += {digitFor((word >> 6 & 7) | (word >> 15) << 3), digitFor(word >> 9 & 7), digitFor(word >> 12 & 7)};
    }
    return line;
}

std::string writePattern(std::span<const uint8_t> row) {
    int flags = 0;
    std::string channels;
    for (size_t channel = 0; channel < row.size(); ++channel) {
        flags |= (row[channel] >> 7) << channel;
        channels += hex(row[channel] & 0x7f);
    }
    return hex(flags) + ' ' + channels;
}

} // namespace

RowSplitter::Line RowSplitter::split(std::string_view line) {
    line = trimmed(line);
    if (m_isInBlock || line.starts_with("--[[")) {
        m_isInBlock = line.find("]]") == std::string_view::npos;
        return {{}, line};
    }
    const size_t start = std::min(line.find("--"), line.size());
    return {trimmed(line.substr(0, start)), line.substr(start)};
}

std::span<const uint8_t> rowOf(const Cart& cart, const Table& table, int row) {
    if (table.spelling != Spelling::Label)
        return std::span(cart.data).subspan(table.address + row * table.rowBytes, table.rowBytes);
    if (cart.label)
        return std::span(*cart.label).subspan(row * table.rowBytes, table.rowBytes);
    return {};
}

std::optional<size_t> readRow(const Table& table, std::string_view line, std::span<uint8_t> row) {
    Digits digits;
    if (const auto stray = digits.read(table, line))
        return stray;
    switch (table.spelling) {
    case Spelling::Pixels:
        std::ranges::generate(row, [&] {
            const int left = digits.digit();
            return left | digits.digit() << 4;
        });
        break;
    case Spelling::Label: std::ranges::generate(row, [&] { return digits.digit(); }); break;
    case Spelling::Bytes: std::ranges::generate(row, [&] { return digits.byte(); }); break;
    case Spelling::Sfx: readSfx(digits, row); break;
    // The first releases wrote just the four bytes.
    case Spelling::Music:
        readPattern(digits, line.size() != 2 * row.size() || line[musicFlagDigits] == ' ', row);
        break;
    }
    return std::nullopt;
}

std::string writeRow(const Table& table, std::span<const uint8_t> row) {
    if (table.spelling == Spelling::Sfx)
        return writeSfx(row);
    if (table.spelling == Spelling::Music)
        return writePattern(row);
    std::string line;
    for (const uint8_t byte : row) {
        if (table.spelling == Spelling::Pixels)
            line += {digitFor(byte & 15), digitFor(byte >> 4)};
        else if (table.spelling == Spelling::Label)
            line += digitFor(byte);
        else
            line += hex(byte);
    }
    return line;
}

} // namespace cart::p8
