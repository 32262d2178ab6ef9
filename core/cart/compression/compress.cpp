#include "cart/compression/compress.h"

#include "cart/compression/copy_finder.h"
#include "cart/compression/pxa_writer.h"

namespace cart {
namespace {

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
        const pxa::Copy copy = m_finder.best(m_position);
        if (copy.score > 256 / pxa::literalBits(index) && !betterCopyFollows(copy)) {
            m_out.putCopy(copy.distance, copy.length);
            m_position += copy.length;
        } else {
            m_out.putLiteral(index);
            m_recent.use(index);
            ++m_position;
        }
    }

    bool betterCopyFollows(const pxa::Copy& copy) const {
        const auto betterAt = [&](int ahead) { return m_finder.best(m_position + ahead).score > copy.score * 6 / 5; };
        return copy.score < 128 && (betterAt(1) || betterAt(2));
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
                m_out.openRawRun();
            }
            m_out.putRaw(text);
            m_recent = m_segment.recent;
            shareCost(m_segment.textStart, m_segment.bitStart);
        }
        m_segment = {m_position, m_out.position(), raw, m_recent};
    }

    std::string_view m_text;
    std::span<double> m_costs;
    pxa::CopyFinder m_finder;
    pxa::RecentCharacters m_recent;
    pxa::Writer m_out;
    Segment m_segment;
    int m_position = 0;
};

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
    return pxa::region(p8scii, Compressor(p8scii).run());
}

} // namespace cart
