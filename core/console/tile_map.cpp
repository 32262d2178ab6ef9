#include "console/tile_map.h"

#include "console/line_walk.h"
#include "console/sprite_ink.h"

namespace console {
namespace {

/// At most 17 cells of a row are visible; the rest of two vectors is slack.
using Cells = std::array<uint8_t, 2 * lanes::count>;

/// Reads cells for drawing.
class Tiles {
public:
    Tiles(const Memory& memory, int layers)
        : m_bytes(memory.bytes.data()), m_layout(memory), m_layers(layers),
          m_outside(outsideValue(memory, reg::outsideMap)),
          m_firstDrawn(memory.bytes[reg::features] & reg::feature::drawTileZero ? 0 : 1) {}

    int at(int x, int y) const { return m_layout.contains(x, y) ? m_bytes[m_layout.address(x, y)] : m_outside; }

    bool isDrawn(int sprite) const {
        return sprite >= m_firstDrawn && (!m_layers || (m_bytes[cart::layout::flags + sprite] & m_layers));
    }

    /// Reads the first `count` cells of a strip, and returns a bit for each that is drawn.
    uint32_t readRow(Point first, int count, Cells& cells) const {
        const int last = first.x + count - 1;
        const int address = m_layout.address(first.x, first.y);
        if (first.x >= 0 && m_layout.contains(last, first.y) && m_layout.address(last, first.y) > address) {
            std::memcpy(cells.data(), m_bytes + address, cells.size());
        } else {
            for (int at = 0; at < count; ++at)
                cells[at] = this->at(first.x + at, first.y);
        }
        const uint32_t wanted = (1U << count) - 1;
        uint32_t drawn = m_firstDrawn ? wanted & (lanes::nonZero(lanes::load(cells.data())) |
                                                  lanes::nonZero(lanes::load(&cells[lanes::count])) << lanes::count)
                                      : wanted;
        if (m_layers && drawn) {
            uint32_t inLayers = 0;
            for (int at = count - 1; at >= 0; --at)
                inLayers = 2 * inLayers + ((m_bytes[cart::layout::flags + cells[at]] & m_layers) != 0);
            drawn &= inLayers;
        }
        return drawn;
    }

private:
    const uint8_t* m_bytes;
    MapLayout m_layout;
    int m_layers, m_outside, m_firstDrawn;
};

/// A row of tiles, laid side by side so that four of them go to the screen at once.
class Strip {
public:
    /// `left` is where on the screen the first tile starts, and `visible` holds the columns to draw.
    Strip(int left, const Box& visible) : m_left(left), m_visible(visible) {}

    /// Takes the cells that have a bit in `drawn`, and returns how many of their columns are visible.
    int gather(const uint8_t* sheet, const Cells& cells, uint32_t drawn) {
        m_covered = {};
        int columns = 0;
        for (; drawn; drawn &= drawn - 1) {
            const int tile = std::countr_zero(drawn);
            const uint8_t* from = sheet + spriteOffset(cells[tile]);
#pragma GCC unroll 8
            for (int y = 0; y < 8; ++y)
                std::memcpy(&m_rows[y][margin + tileBytes * tile], from + y * reg::rowSize, tileBytes);
            std::memset(&m_covered[margin + tileBytes * tile], 0xff, tileBytes);
            const int left = m_left + 8 * tile;
            columns += std::min(left + 8, m_visible.right) - std::max(left, m_visible.left);
        }
        return columns;
    }

    /// Paints the screen's rows `from` up to `to`, of a strip that starts in row `top`.
    template <class Ink>
    void paint(uint8_t* screen, const Ink& ink, int top, int from, int to) const {
        for (int index = chunk::of(m_visible.left); index <= chunk::of(m_visible.right - 1); ++index) {
            const int x = 2 * margin + index * lanes::pixels - m_left;
            const Lanes mask = chunk::mask(index, m_visible.left, m_visible.right) &
                               lanes::join(everyOther(m_covered.data(), x), everyOther(m_covered.data(), x + 1));
            if (!lanes::nonZero(mask))
                continue;
            for (int y = from; y < to; ++y) {
                const uint8_t* row = m_rows[y - top].data();
                ink.paint(screen + y * reg::rowSize + index * lanes::count, y, everyOther(row, x),
                          everyOther(row, x + 1), mask);
            }
        }
    }

private:
    static constexpr int tileBytes = 4;
    static constexpr int margin = lanes::count;
    using Row = std::array<uint8_t, reg::rowSize + 3 * margin>;

    int m_left;
    Box m_visible;
    /// Only what is covered is ever set, or shown.
    std::array<Row, 8> m_rows;
    Row m_covered{};
};

/// One coordinate of a textured line.
class TextureAxis {
public:
    TextureAxis(cart::fixed::Raw start, cart::fixed::Raw step, const LineWalk& walk, int wrap, int offset,
                int precision)
        : m_position(start + static_cast<uint32_t>(step) * walk.firstStep()),
          m_step(static_cast<uint32_t>(step) * walk.direction()),
          m_mask(((wrap ? wrap : 256U) << ((precision + 3) & 31)) - 1), m_offset(offset * 8),
          m_precision(precision & 31) {}

    /// The pixel of the map, then on to the next.
    int next() {
        const uint32_t position = m_position;
        m_position += m_step;
        return static_cast<int>(((position & m_mask) >> m_precision) + m_offset);
    }

private:
    uint32_t m_position, m_step, m_mask;
    int m_offset, m_precision;
};

/// Writes `count` colours, `stride` apart.
void sampleTexture(const uint8_t* sheet, Tiles tiles, TextureAxis across, TextureAxis down, int count, uint8_t* colours,
                   int stride) {
    // Neighbouring pixels mostly share a cell.
    Point cell{-8, -8};
    const uint8_t* sprite = nullptr;
    for (int at = 0; count > 0; --count, at += stride) {
        const int u = across.next();
        const int v = down.next();
        if (((u ^ cell.x) | (v ^ cell.y)) & ~7) {
            cell = {u, v};
            const int number = tiles.at(u >> 3, v >> 3);
            sprite = tiles.isDrawn(number) ? sheet + spriteOffset(number) : nullptr;
        }
        colours[at] = sprite ? pixelAt(sprite, u & 7, v & 7) : noColour;
    }
}

} // namespace

[[gnu::flatten]] Cycles drawMap(Memory& memory, Point cell, Point corner, Point size, int layers) {
    if (size.x <= 0 || size.y <= 0)
        return 0;
    corner = onScreen(memory, corner);
    const Box visible = Box{corner.x, corner.y, corner.x + 8 * size.x, corner.y + 8 * size.y} & clipBox(memory);
    if (visible.isEmpty())
        return spriteCost(0);
    const Pages pages(memory);
    const Tiles tiles(memory, layers);
    const Point skipped{(visible.left - corner.x) / 8, (visible.top - corner.y) / 8};
    const int left = corner.x + 8 * skipped.x;
    const int count = (visible.right - left + 7) / 8;
    return withSpriteInk(memory, InkUse::Sprites, [&](const auto& ink) {
        Strip strip(left, visible);
        Cells cells{};
        int pixels = 0;
        Point first{cell.x + skipped.x, cell.y + skipped.y};
        for (int top = corner.y + 8 * skipped.y; top < visible.bottom; top += 8, ++first.y) {
            const int from = std::max(top, visible.top);
            const int to = std::min(top + 8, visible.bottom);
            for (uint32_t drawn = tiles.readRow(first, count, cells); drawn;) {
                // When the screen is the sheet, a tile can change the next one's sprite.
                const uint32_t later = pages.sheet == pages.screen ? drawn & (drawn - 1) : 0;
                pixels += strip.gather(pages.sheet, cells, drawn ^ later) * (to - from);
                strip.paint(pages.screen, ink, top, from, to);
                drawn = later;
            }
        }
        return spriteCost(pixels);
    });
}

[[gnu::flatten]] Cycles drawTexturedLine(Console& console, Point from, Point to, const Texture& texture) {
    Memory& memory = console.memory;
    from = onScreen(memory, from);
    to = onScreen(memory, to);
    const Box clip = clipBox(memory);
    if (liesBeyond(clip, from, to))
        return 2;
    const LineWalk walk(clip, from, to);
    if (walk.count() == 0)
        return 0;
    const auto& bytes = memory.bytes;
    const int precision = console.tlinePrecision;
    TextureAxis across(texture.x, texture.stepX, walk, bytes[reg::tlineWidth], bytes[reg::tlineOffsetX], precision);
    TextureAxis down(texture.y, texture.stepY, walk, bytes[reg::tlineHeight], bytes[reg::tlineOffsetY], precision);
    const Pages pages(memory);
    // By x for a row, which is then painted a chunk at a time.
    const bool isRow = from.y == to.y;
    const int left = std::max(std::min(from.x, to.x), clip.left);
    const int right = left + walk.count();
    std::array<uint8_t, cart::layout::side> colours;
    const bool goesLeft = isRow && from.x > to.x;
    sampleTexture(pages.sheet, Tiles(memory, texture.layers), across, down, walk.count(),
                  &colours[isRow ? (goesLeft ? right - 1 : left) : 0], goesLeft ? -1 : 1);
    withSpriteInk(memory, InkUse::Lines, [&](const auto& ink) {
        if (!isRow) {
            const uint8_t* colour = colours.data();
            walk.forEach([&](int x, int y) { ink.plot(pages.screen, x, y, *colour++); });
            return;
        }
        for (int index = chunk::of(left); index <= chunk::of(right - 1); ++index) {
            const auto [even, odd] = lanes::split(&colours[index * lanes::pixels]);
            ink.paint(pages.screen + from.y * reg::rowSize + index * lanes::count, from.y, even, odd,
                      chunk::mask(index, left, right));
        }
    });
    return 4 * walk.count();
}

} // namespace console
