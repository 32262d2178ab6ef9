#include "cart/compress.h"

#include "cart/copy_finder.h"
#include "cart/pxa.h"

#include <bit>

namespace cart {
namespace {

/// Fills each byte from its lowest bit.
class BitWriter {
public:
    void put(uint32_t value, int count) {
        m_bytes.resize((m_position + count + 7) / 8);
        size_t at = m_position / 8;
        for (uint32_t bits = value << m_position % 8; bits != 0; bits >>= 8, ++at)
            m_bytes[at] = static_cast<char>(m_bytes[at] | bits);
        m_position += count;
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

/// Makes every choice as PICO-8 does, since its size limit applies to its own compressor's output.
class Compressor {
public:
    /// `costs`, if given, has a place for each character.
    explicit Compressor(std::string_view text, std::span<double> costs = {})
        : m_text(text), m_costs(costs), m_finder(text) {}

    /// The stream without its header.
    std::string run() {
        const int length = static_cast<int>(m_text.size());
        while (m_position < length) {
            const int start = m_position;
            const size_t bitStart = m_out.position();
            putItem();
            shareCost(start, bitStart);
            if (segmentBytes() >= 32 || m_position == length)
                closeSegment();
        }
        return m_out.bytes();
    }

private:
    /// A stretch of output that is stored raw instead if compressing made it larger.
    struct Segment {
        int textStart = 0;
        size_t bitStart = 0;
        bool followsRaw = false;
        pxa::RecentCharacters recent;
    };

    /// Spreads what was written since `bitStart` over the characters from `start` on.
    void shareCost(int start, size_t bitStart) {
        if (!m_costs.empty()) {
            const int count = m_position - start;
            std::ranges::fill(m_costs.subspan(start, count), static_cast<double>(m_out.position() - bitStart) / count);
        }
    }

    void putItem() {
        const int index = m_recent.indexOf(m_text[m_position]);
        const int extraBits = static_cast<int>(std::bit_width(index / 16 + 1U)) - 1;
        const pxa::Copy copy = m_finder.best(m_position);
        if (copy.score > 256 / (6 + 2 * extraBits) && !betterCopyFollows(copy)) {
            putCopy(copy);
            m_position += copy.length;
        } else {
            m_out.put((2 << extraBits) - 1, extraBits + 2);
            m_out.put(index - pxa::firstIndex(extraBits), 4 + extraBits);
            m_recent.use(index);
            ++m_position;
        }
    }

    bool betterCopyFollows(const pxa::Copy& copy) const {
        const auto betterAt = [&](int ahead) { return m_finder.best(m_position + ahead).score > copy.score * 6 / 5; };
        return copy.score < 128 && (betterAt(1) || betterAt(2));
    }

    void putCopy(const pxa::Copy& copy) {
        const int value = copy.distance - 1;
        if (value < 32)
            m_out.put(value << 3 | 0b110, 3 + 5);
        else if (value < 1024)
            m_out.put(value << 3 | 0b010, 3 + 10);
        else
            m_out.put(value << 2, 2 + 15);
        for (int left = copy.length - pxa::minCopy; left >= 0; left -= 7)
            m_out.put(std::min(left, 7), 3);
    }

    size_t segmentBytes() const { return m_out.position() / 8 - m_segment.bitStart / 8; }

    void closeSegment() {
        const std::string_view text = m_text.substr(m_segment.textStart, m_position - m_segment.textStart);
        // A zero would end the raw run early.
        const bool raw =
            segmentBytes() > text.size() + (m_segment.followsRaw ? 0 : 3) && text.find('\0') == std::string_view::npos;
        if (raw) {
            if (m_segment.followsRaw) {
                m_out.rewind(m_segment.bitStart - 8);
            } else {
                m_out.rewind(m_segment.bitStart);
                m_out.put(0b010, 3 + 10);
            }
            for (const char character : text)
                m_out.put(static_cast<uint8_t>(character), 8);
            m_out.put(0, 8);
            m_recent = m_segment.recent;
            shareCost(m_segment.textStart, m_segment.bitStart);
        }
        m_segment = {m_position, m_out.position(), raw, m_recent};
    }

    std::string_view m_text;
    std::span<double> m_costs;
    pxa::CopyFinder m_finder;
    pxa::RecentCharacters m_recent;
    BitWriter m_out;
    Segment m_segment;
    int m_position = 0;
};

std::string bigEndian(size_t value) {
    return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

} // namespace

int compressedSize(std::string_view p8scii) {
    return pxa::headerSize + static_cast<int>(Compressor(p8scii).run().size());
}

std::vector<double> bitsByCharacter(std::string_view p8scii) {
    std::vector<double> costs(p8scii.size());
    Compressor(p8scii, costs).run();
    return costs;
}

std::string packCode(std::string_view p8scii) {
    const std::string stream = Compressor(p8scii).run();
    const size_t size = pxa::headerSize + stream.size();
    if (std::string plain(p8scii); size > plain.size() && unpackCode(plain + '\0') == plain)
        return plain;
    return std::string(pxa::magic) + bigEndian(p8scii.size()) + bigEndian(size) + stream;
}

} // namespace cart
