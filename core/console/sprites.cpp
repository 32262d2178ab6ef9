#include "console/sprites.h"

#include "console/sprite_ink.h"

namespace console {
namespace {

using cart::layout::side;

/// One axis of a stretched sprite: which pixel of the sheet each pixel of the screen shows.
class Stretch {
public:
    Stretch(int source, int sourceSize, int start, int size, bool flip)
        : m_source(source), m_start(std::min(start, start + size)), m_size(std::abs(size)),
          m_step((sourceSize << 16) / m_size), m_isFlipped(flip != (size < 0)),
          m_mirror(std::max(source, 0) + std::min(source + sourceSize, side) - 1) {}

    int start() const { return m_start; }
    int end() const { return m_start + m_size; }

    /// Narrows a part of what this covers to the pixels that come from the sheet.
    void narrow(int& low, int& high) const {
        while (low < high && sample(low) < 0)
            ++low;
        while (low < high && sample(high - 1) >= side)
            --high;
    }

    int operator()(int position) const { return m_isFlipped ? m_mirror - sample(position) : sample(position); }

private:
    int sample(int position) const { return m_source + ((m_step / 2 + (position - m_start) * m_step) >> 16); }

    int m_source, m_start, m_size, m_step;
    bool m_isFlipped;
    int m_mirror;
};

/// Picks one chunk's pixels out of any row of the sheet.
class ColumnPicker {
public:
    ColumnPicker(const Stretch& columns, int left, int right) {
        const auto [low, high] = std::minmax({columns(left), columns(right - 1)});
        m_firstByte = low / 2;
        m_vectors = (high / 2 - m_firstByte) / lanes::count + 1;
        std::array<uint8_t, lanes::pixels> offsets{};
        for (int x = left; x < right; ++x)
            offsets[(x & 1) * lanes::count + (x >> 1 & 15)] = columns(x) - 2 * m_firstByte;
        for (int parity = 0; parity < 2; ++parity) {
            const Lanes offset = lanes::load(&offsets[parity * lanes::count]);
            m_bytes[parity] = offset >> 1;
            m_isHigh[parity] = std::bit_cast<Lanes>((offset & 1) != 0);
        }
    }

    /// The colours of the chunk's even (0) or odd (1) pixels.
    Lanes pick(const uint8_t* row, int parity) const {
        Lanes pairs = lanes::lookUp(lanes::load(row + m_firstByte), m_bytes[parity]);
        for (int vector = 1; vector < m_vectors; ++vector) {
            const auto first = static_cast<uint8_t>(vector * lanes::count);
            pairs = lanes::select(std::bit_cast<Lanes>(m_bytes[parity] >= first),
                                  lanes::lookUp(lanes::load(row + m_firstByte + first), m_bytes[parity]), pairs);
        }
        return lanes::select(m_isHigh[parity], lanes::nibbles(pairs, 1), lanes::nibbles(pairs, 0));
    }

private:
    int m_firstByte = 0, m_vectors = 0;
    std::array<Lanes, 2> m_bytes{}, m_isHigh{};
};

/// A sprite that is drawn from the screen shows the screen as it was before the call.
class Snapshot {
public:
    /// Makes `pages` read a copy of the rows from `top` up to `bottom`, if it would otherwise write over them.
    Snapshot(Pages& pages, int top, int bottom) {
        if (pages.sheet != pages.screen) [[likely]]
            return;
        const int first = std::max(top, 0) * reg::rowSize;
        const int end = std::min(bottom, side) * reg::rowSize;
        std::memcpy(&m_bytes[first], pages.sheet + first - margin, end - first + 2 * margin);
        pages.sheet = &m_bytes[margin];
    }

private:
    static constexpr int margin = 2 * lanes::count;
    std::array<uint8_t, reg::pageSize + 2 * margin> m_bytes;
};

template <class Ink>
void stretch(Pages pages, Ink ink, Box box, Stretch columns, Stretch rows) {
    for (int index = chunk::of(box.left); index <= chunk::of(box.right - 1); ++index) {
        const ColumnPicker picker(columns, std::max(box.left, index * lanes::pixels),
                                  std::min(box.right, (index + 1) * lanes::pixels));
        const Lanes mask = chunk::mask(index, box.left, box.right);
        for (int y = box.top; y < box.bottom; ++y) {
            const uint8_t* row = pages.sheet + rows(y) * reg::rowSize;
            ink.paint(pages.screen + y * reg::rowSize + index * lanes::count, y, picker.pick(row, 0),
                      picker.pick(row, 1), mask);
        }
    }
}

/// Copies sheet pixels to `box`, which is visible. Its first pixel comes from `source`; from there the copy goes left
/// if `Mirrored`, and `rowStep` rows down at a time.
template <bool Mirrored, class Ink>
void blit(const Pages& pages, const Ink& ink, const Box& box, Point source, int rowStep) {
    constexpr int columnStep = Mirrored ? -1 : 1;
    // Every other pixel of a row, from column x on.
    const auto gather = [](const uint8_t* row, int x) {
        if constexpr (Mirrored)
            return lanes::nibbles(lanes::reverse(lanes::load(row + (x >> 1) - (lanes::count - 1))), x & 1);
        else
            return everyOther(row, x);
    };
    for (int index = chunk::of(box.left); index <= chunk::of(box.right - 1); ++index) {
        const Lanes mask = chunk::mask(index, box.left, box.right);
        const int x = source.x + (index * lanes::pixels - box.left) * columnStep;
        uint8_t* column = pages.screen + index * lanes::count;
        int row = source.y * reg::rowSize;
        for (int y = box.top; y < box.bottom; ++y, row += rowStep * reg::rowSize)
            ink.paint(column + y * reg::rowSize, y, gather(pages.sheet + row, x),
                      gather(pages.sheet + row, x + columnStep), mask);
    }
}

/// Copies a block to a corner on the screen. What lies past the sheet's right or bottom edge is only paid for.
[[gnu::flatten]] Cycles copyBlock(Memory& memory, Point source, Point size, Point corner, Flip flip) {
    const Box covered = Box{corner.x, corner.y, corner.x + size.x, corner.y + size.y} & clipBox(memory);
    size = {std::min(size.x, side - source.x), std::min(size.y, side - source.y)};
    const Box box{covered.left, covered.top, std::min(covered.right, corner.x + size.x),
                  std::min(covered.bottom, corner.y + size.y)};
    if (box.isEmpty())
        return spriteCost(covered.area());
    Pages pages(memory);
    const Snapshot before(pages, source.y, source.y + size.y);
    source.x += flip.x ? size.x - 1 - (box.left - corner.x) : box.left - corner.x;
    source.y += flip.y ? size.y - 1 - (box.top - corner.y) : box.top - corner.y;
    withSpriteInk(memory, InkUse::Sprites, [&](const auto& ink) {
        if (flip.x)
            blit<true>(pages, ink, box, source, flip.y ? -1 : 1);
        else
            blit<false>(pages, ink, box, source, flip.y ? -1 : 1);
    });
    return spriteCost(covered.area());
}

} // namespace

Cycles drawSprite(Memory& memory, int sprite, Point corner, Point size, Flip flip) {
    if (sprite < 0 || sprite > 255 || size.x <= 0 || size.y <= 0)
        return 0;
    return copyBlock(memory, spriteCorner(sprite), size, onScreen(memory, corner), flip);
}

Cycles drawStretched(Memory& memory, Point source, Point sourceSize, Point corner, Point size, Flip flip) {
    if (std::min(sourceSize.x, sourceSize.y) <= 0 || std::max(sourceSize.x, sourceSize.y) > side || !size.x || !size.y)
        return 0;
    corner = onScreen(memory, corner);
    const bool isOnSheet =
        source.x >= 0 && source.y >= 0 && source.x + sourceSize.x <= side && source.y + sourceSize.y <= side;
    if (isOnSheet && size.x == sourceSize.x && size.y == sourceSize.y)
        return copyBlock(memory, source, size, corner, flip);

    const Stretch columns(source.x, sourceSize.x, corner.x, size.x, flip.x);
    const Stretch rows(source.y, sourceSize.y, corner.y, size.y, flip.y);
    Box box = Box{columns.start(), rows.start(), columns.end(), rows.end()} & clipBox(memory);
    const Cycles cost = spriteCost(box.area());
    columns.narrow(box.left, box.right);
    rows.narrow(box.top, box.bottom);
    if (box.isEmpty())
        return cost;
    Pages pages(memory);
    const Snapshot before(pages, source.y, source.y + sourceSize.y);
    withSpriteInk(memory, InkUse::Sprites, [&](const auto& ink) { stretch(pages, ink, box, columns, rows); });
    return cost;
}

} // namespace console
