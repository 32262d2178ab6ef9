#include "console/glyph.h"

#include "console/brush.h"

#include <span>

namespace console {
namespace {

constexpr int maxInk = 8;
constexpr Cycles unseenCost = 2;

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

/// Sets the pixels of a one-bit picture `width` wide, bit 0 leftmost. Glyphs know no pattern and no bitplane mask.
template <class Row>
void stamp(Memory& memory, std::span<const Row> rows, int width, Point corner, int colour) {
    constexpr int wordPixels = 16;
    const Box box =
        Box{corner.x, corner.y, corner.x + width, corner.y + static_cast<int>(rows.size())} & clipBox(memory);
    if (box.isEmpty())
        return;
    const uint64_t value = solidTile(memory.bytes[reg::drawPalette + (colour & 15)] & 15);
    const int screen = memory.screenBase();
    const uint32_t visible = lowBits(box.right - corner.x) & ~lowBits(box.left - corner.x);
    for (int x = box.left & -wordPixels; x < box.right; x += wordPixels) {
        const int shift = x - corner.x + wordPixels;
        for (int y = box.top; y < box.bottom; ++y) {
            const uint64_t bits = uint64_t{rows[y - corner.y] & visible} << wordPixels >> shift;
            const uint64_t mask = bitsAsPixels[bits & 255] | uint64_t{bitsAsPixels[bits >> 8 & 255]} << 32;
            const int at = screen + y * reg::rowSize + x / 2;
            const auto word = memory.load<uint64_t>(at);
            memory.store(at, word ^ ((word ^ value) & mask));
        }
    }
}

/// A dressed glyph, with a margin all round for padding and outline.
struct Bitmap {
    static constexpr int margin = 3;
    static constexpr int size = 2 * maxInk + margin + 1;
    std::array<uint32_t, size> rows{};

    void crop(int width) {
        for (uint32_t& row : rows)
            row &= lowBits(margin + width);
    }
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

Bitmap outlineOf(const Bitmap& ink, int neighbours) {
    // Bits for left, centre and right.
    const auto spread = [](uint32_t row, int bits) {
        return (bits & 1 ? row >> 1 : 0) | (bits & 2 ? row : 0) | (bits & 4 ? row << 1 : 0);
    };
    Bitmap outline;
    for (int y = 1; y < Bitmap::size - 1; ++y) {
        outline.rows[y - 1] |= spread(ink.rows[y], neighbours);
        outline.rows[y] |= spread(ink.rows[y], (neighbours >> 3 & 1) | (neighbours >> 2 & 4));
        outline.rows[y + 1] |= spread(ink.rows[y], neighbours >> 5);
    }
    for (int y = 0; y < Bitmap::size; ++y)
        outline.rows[y] &= ~ink.rows[y];
    return outline;
}

void drawDressed(Memory& memory, const GlyphCell& cell, Point size, const TextStyle& style) {
    const auto draw = [&](const Bitmap& bitmap, int colour) {
        stamp<uint32_t>(memory, bitmap.rows, Bitmap::size,
                        {cell.corner.x - Bitmap::margin, cell.corner.y - Bitmap::margin}, colour);
    };
    Bitmap ink = inkOf(cell, size, style);
    if (style.outline) {
        Bitmap outline = outlineOf(ink, style.outline);
        outline.crop(size.x * style.scaleX() + 1);
        draw(outline, style.outlineColour);
        if (style.hollow)
            return;
    }
    ink.crop(size.x * style.scaleX());
    draw(ink, memory.bytes[reg::pen]);
}

/// For backgrounds and underlines, which the secondary palette does not reach.
Brush textBrush(Memory& memory, int pen) {
    return {memory, pen, memory.bytes[reg::patternFlags] & reg::fill::transparent};
}

/// A picture that touches the clip box is paid for whole.
Cycles stampCost(const Memory& memory, const Box& box, int extraPixels) {
    const Box clip = clipBox(memory);
    if (box.right < clip.left || box.left >= clip.right || box.bottom < clip.top || box.top >= clip.bottom)
        return unseenCost;
    return 2 * ((box.area() + extraPixels) / 2);
}

} // namespace

Cycles drawGlyph(Memory& memory, const GlyphCell& cell, const TextStyle& style) {
    const auto [x, y] = cell.corner;
    const int scaleX = style.scaleX();
    const int scaleY = style.scaleY();
    const int padding = cell.isPadded ? 1 : 0;
    const int pen = memory.bytes[reg::pen];
    const Point size{std::clamp(cell.size.x, 0, maxInk), std::clamp(cell.size.y, 0, maxInk)};
    const Box padded{x - padding * scaleX, y - padding * scaleY, x + size.x * scaleX, y + size.y * scaleY};

    if (style.solid) {
        const Point far{x + cell.size.x * scaleX - 1, y + cell.size.y * scaleY - 1};
        textBrush(memory, style.background).fill(Box::between({padded.left, padded.top}, far));
    }
    if (scaleX == 1 && scaleY == 1 && !style.inverted && !style.outline) [[likely]]
        stamp<uint8_t>(memory, {cell.rows.data(), static_cast<size_t>(size.y)}, size.x, cell.corner, pen);
    else
        drawDressed(memory, cell, size, style);
    if (style.underlined)
        textBrush(memory, pen & 15).fill({padded.left, padded.bottom, padded.left + cell.size.x + 1, padded.bottom + 1});

    if (cell.size.x < 0)
        return 0;
    if (!style.outline)
        return stampCost(memory, padded, 0);
    const Cycles outline = stampCost(memory, {padded.left - 1, padded.top - 1, padded.right + 1, padded.bottom + 1}, 1);
    return style.hollow || outline == unseenCost ? outline : outline + stampCost(memory, padded, 0);
}

} // namespace console
