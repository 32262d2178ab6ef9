#pragma once

#include "cart/compression/compress.h"
#include "cart/compression/pxa.h"

#include <bit>

/// What the two compressors share.
namespace cart::pxa {

constexpr int extraBitsFor(int index) {
    return static_cast<int>(std::bit_width(index / 16 + 1U)) - 1;
}

constexpr int literalBits(int index) {
    return 6 + 2 * extraBitsFor(index);
}

/// Writes the items of a stream, filling each byte from its lowest bit.
class Writer {
public:
    void put(uint32_t value, int count) {
        m_bytes.resize((m_position + count + 7) / 8);
        size_t at = m_position / 8;
        for (uint32_t bits = value << m_position % 8; bits != 0; bits >>= 8, ++at)
            m_bytes[at] = static_cast<char>(m_bytes[at] | bits);
        m_position += count;
    }

    /// `index` is the character's place among the recent ones.
    void putLiteral(int index) {
        const int extraBits = extraBitsFor(index);
        put((2 << extraBits) - 1, extraBits + 2);
        put(index - firstIndex(extraBits), 4 + extraBits);
    }

    void putCopy(int distance, int length) {
        const int value = distance - 1;
        if (value < 32)
            put(value << 3 | 0b110, 3 + 5);
        else if (value < 1024)
            put(value << 3 | 0b010, 3 + 10);
        else
            put(value << 2, 2 + 15);
        for (int left = length - minCopy; left >= 0; left -= 7)
            put(std::min(left, 7), 3);
    }

    void openRawRun() { put(0b010, 3 + 10); }

    /// Ends the run too. `text` has no zeros.
    void putRaw(std::string_view text) {
        for (const char character : text)
            put(static_cast<uint8_t>(character), 8);
        put(0, 8);
    }

    void rewind(size_t position) {
        m_position = position;
        m_bytes.resize((position + 7) / 8);
        if (position % 8 != 0)
            m_bytes.back() = static_cast<char>(m_bytes.back() & ((1 << position % 8) - 1));
    }

    size_t position() const { return m_position; }
    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
    size_t m_position = 0;
};

/// What to store for some text: its stream with a header, or the text itself if that is shorter.
inline std::string region(std::string_view text, const std::string& stream) {
    const auto bigEndian = [](size_t value) {
        return std::string{static_cast<char>(value >> 8), static_cast<char>(value)};
    };
    const size_t size = headerSize + stream.size();
    if (std::string plain(text); size > plain.size() && unpackCode(plain + '\0') == plain)
        return plain;
    return std::string(magic) + bigEndian(text.size()) + bigEndian(size) + stream;
}

} // namespace cart::pxa
