#include "console/glyph.h"

#include "console/pattern_brush.h"

namespace console {
namespace {

constexpr int maxInk = 8;

/// Eight bits as eight pixels: 15 where the bit is set.
constexpr auto bitsAsPixels = [] {
    std::array<uint32_t, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits)
        for (int bit = 0; bit < 8; ++bit)
            table[bits] |= (bits >> bit & 1) * 15 << (4 * bit);
    return table;
}();

constexpr uint32_t lowBits(int count) {
    return (1U << count) - 1;
}

/// Glyphs are drawn in words of 16 pixels, with no pattern and no bitplane mask.
constexpr int wordPixels = 16;

void paintWord(uint8_t* at, uint64_t mask, uint64_t colour) {
    uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word ^= (word ^ colour) & mask;
    std::memcpy(at, &word, sizeof word);
}

uint64_t inkColour(const Memory& memory, int pen) {
    return solidTile(memory.bytes[reg::drawPalette + (pen & 15)] & 15);
}

/// The part of a cell that can hold ink, before doubling.
Point inkSize(const GlyphCell& cell) {
    return {std::clamp(cell.size.x, 0, maxInk), std::clamp(cell.size.y, 0, maxInk)};
}

/// A dressed glyph, with a margin all round for padding and outline.
struct Bitmap {
    static constexpr int margin = 3;
    static constexpr int size = 2 * maxInk + margin + 1;
    std::array<uint32_t, size> rows{};
};

uint32_t widen(uint32_t bits, bool rightOnly) {
    bits = (bits | bits << 4) & 0x0f0f;
    bits = (bits | bits << 2) & 0x3333;
    bits = (bits | bits << 1) & 0x5555;
    return bits * (rightOnly ? 2 : 3);
}

/// The glyph at its full width, doubled, striped and inverted.
Bitmap inkOf(const GlyphCell& cell, Point size, const TextStyle& style) {
    const int scaleX = style.scaleX();
    const int scaleY = style.scaleY();
    const bool upperOnly = style.pinball || style.stripey;
    const bool rightOnly = style.pinball || (style.stripey && !style.tall);
    Bitmap ink;
    for (int y = 0; y < size.y; ++y) {
        const uint32_t bits = (scaleX == 2 ? widen(cell.rows[y], rightOnly) : cell.rows[y]) << Bitmap::margin;
        std::fill_n(&ink.rows[Bitmap::margin + y * scaleY], upperOnly ? 1 : scaleY, bits);
    }
    if (style.inverted) {
        const int padding = cell.isPadded ? 1 : 0;
        const uint32_t across = lowBits((size.x + padding) * scaleX) << (Bitmap::margin - padding * scaleX);
        for (int y = -padding * scaleY; y < size.y * scaleY; ++y)
            ink.rows[Bitmap::margin + y] = ~ink.rows[Bitmap::margin + y] & across;
    }
    return ink;
}

Box grown(const Box& box) {
    return {box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
}

Bitmap outlineOf(const Bitmap& ink, int height, int neighbours) {
    // Bits for left, centre and right.
    const auto spread = [](uint32_t row, int bits) {
        return (bits & 1 ? row >> 1 : 0) | (bits & 2 ? row : 0) | (bits & 4 ? row << 1 : 0);
    };
    Bitmap outline;
    for (int y = 1; y < Bitmap::margin + height; ++y) {
        outline.rows[y - 1] |= spread(ink.rows[y], neighbours);
        outline.rows[y] |= spread(ink.rows[y], (neighbours >> 3 & 1) | (neighbours >> 2 & 4));
        outline.rows[y + 1] |= spread(ink.rows[y], neighbours >> 5);
    }
    for (int y = 0; y < Bitmap::size; ++y)
        outline.rows[y] &= ~ink.rows[y];
    return outline;
}

void stamp(Memory& memory, const Bitmap& bitmap, Point corner, const Box& box, int pen) {
    const uint64_t colour = inkColour(memory, pen);
    uint8_t* const screen = &memory.bytes[memory.screenBase()];
    const uint32_t visible = lowBits(box.right - corner.x) & ~lowBits(box.left - corner.x);
    for (int x = box.left & -wordPixels; x < box.right; x += wordPixels) {
        const int shift = x - corner.x + wordPixels;
        for (int y = box.top; y < box.bottom; ++y) {
            const uint64_t bits = uint64_t{bitmap.rows[y - corner.y] & visible} << wordPixels >> shift;
            paintWord(screen + y * reg::rowSize + x / 2,
                      bitsAsPixels[bits & 255] | uint64_t{bitsAsPixels[bits >> 8 & 255]} << 32, colour);
        }
    }
}

/// `padded` holds the ink and its padding.
void drawDressed(Memory& memory, const GlyphCell& cell, const Box& padded, const TextStyle& style) {
    const auto draw = [&](const Bitmap& bitmap, const Box& reach, int pen) {
        if (const Box box = reach & clipBox(memory); !box.isEmpty())
            stamp(memory, bitmap, {cell.corner.x - Bitmap::margin, cell.corner.y - Bitmap::margin}, box, pen);
    };
    const Bitmap ink = inkOf(cell, inkSize(cell), style);
    if (style.outline)
        draw(outlineOf(ink, padded.bottom - cell.corner.y, style.outline), grown(padded), style.outlineColour);
    if (!style.outline || !style.hollow)
        draw(ink, padded, memory.bytes[reg::pen]);
}

/// For backgrounds and underlines, which the secondary palette does not reach.
PatternBrush textBrush(Memory& memory, int pen) {
    return {memory, pen, memory.bytes[reg::patternFlags] & reg::fill::transparent};
}

/// A picture that touches the clip box is paid for whole.
int paidPixels(const Box& clip, const Box& box) {
    const bool misses =
        box.right < clip.left || box.left >= clip.right || box.bottom < clip.top || box.top >= clip.bottom;
    return misses ? 0 : box.area();
}

} // namespace

BareGlyphs::BareGlyphs(Memory& memory)
    : m_screen(&memory.bytes[memory.screenBase()]), m_clip(clipBox(memory)),
      m_colour(inkColour(memory, memory.bytes[reg::pen])) {}

Cycles BareGlyphs::draw(const GlyphCell& cell) const {
    const auto [x, y] = cell.corner;
    const Point size = inkSize(cell);
    const int padding = cell.isPadded ? 1 : 0;
    const Cycles cost = stepCost(paidPixels(m_clip, {x - padding, y - padding, x + size.x, y + size.y}), 2);
    const Box box = Box{x, y, x + size.x, y + size.y} & m_clip;
    if (box.isEmpty())
        return cost;
    // All rows at once, a byte each, cut to what is visible and starting with it.
    uint64_t rows = std::bit_cast<uint64_t>(cell.rows) >> (box.left - x);
    rows &= uint64_t{0x0101010101010101} * lowBits(box.right - box.left);
    rows = rows << (8 * (y + maxInk - box.bottom)) >> (8 * (maxInk - (box.bottom - box.top)));

    const uint64_t colour = m_colour;
    const int shift = 4 * (box.left % wordPixels);
    const bool spills = box.left / wordPixels != (box.right - 1) / wordPixels;
    for (uint8_t* at = m_screen + box.top * reg::rowSize + box.left / wordPixels * 8; rows;
         rows >>= 8, at += reg::rowSize) {
        const uint64_t mask = bitsAsPixels[rows & 255];
        paintWord(at, mask << shift, colour);
        if (spills)
            paintWord(at + 8, mask >> (64 - shift), colour);
    }
    return cost;
}

Cycles drawGlyph(Memory& memory, const GlyphCell& cell, const TextStyle& style) {
    const auto [x, y] = cell.corner;
    const int scaleX = style.scaleX();
    const int scaleY = style.scaleY();
    const int padding = cell.isPadded ? 1 : 0;
    const int pen = memory.bytes[reg::pen];
    const Point size = inkSize(cell);
    const Box padded{x - padding * scaleX, y - padding * scaleY, x + size.x * scaleX, y + size.y * scaleY};

    if (style.solid) {
        const Point far{x + cell.size.x * scaleX - 1, y + cell.size.y * scaleY - 1};
        textBrush(memory, style.background).fill(Box::between({padded.left, padded.top}, far));
    }
    if (scaleX == 1 && scaleY == 1 && !style.inverted && !style.outline)
        BareGlyphs(memory).draw(cell);
    else
        drawDressed(memory, cell, padded, style);
    if (style.underlined)
        textBrush(memory, pen & 15)
            .fill({padded.left, padded.bottom, padded.left + cell.size.x + 1, padded.bottom + 1});

    const Box clip = clipBox(memory);
    const int ink = cell.size.x < 0 || (style.outline && style.hollow) ? 0 : paidPixels(clip, padded);
    return stepCost(ink + (style.outline ? paidPixels(clip, grown(padded)) : 0), 2);
}

} // namespace console
