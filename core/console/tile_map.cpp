#include "console/tile_map.h"

#include "console/line_walk.h"
#include "console/sprite_ink.h"

namespace console {
namespace {

/// Reads cells for drawing.
class Tiles {
public:
    Tiles(const Memory& memory, int layers)
        : m_bytes(memory.bytes.data()), m_layout(memory), m_layers(layers),
          m_outside(outsideValue(memory, reg::outsideMap)),
          m_firstDrawn(memory.bytes[reg::features] & reg::feature::drawTileZero ? 0 : 1) {}

    /// The sprite to draw for a cell, or -1.
    int at(int x, int y) const {
        const int sprite = m_layout.contains(x, y) ? m_bytes[m_layout.address(x, y)] : m_outside;
        const bool isDrawn =
            sprite >= m_firstDrawn && (!m_layers || (m_bytes[cart::layout::flags + sprite] & m_layers));
        return isDrawn ? sprite : -1;
    }

private:
    const uint8_t* m_bytes;
    MapLayout m_layout;
    int m_layers, m_outside, m_firstDrawn;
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
        return static_cast<int>((position & m_mask) >> m_precision) + m_offset;
    }

private:
    uint32_t m_position, m_step, m_mask;
    int m_offset, m_precision;
};

} // namespace

Cycles drawMap(Memory& memory, Point cell, Point corner, Point size, int layers) {
    if (size.x <= 0 || size.y <= 0)
        return 0;
    corner = onScreen(memory, corner);
    const Box visible = Box{corner.x, corner.y, corner.x + 8 * size.x, corner.y + 8 * size.y} & clipBox(memory);
    if (visible.isEmpty())
        return spriteCost(0);
    const Pages pages(memory);
    const Tiles tiles(memory, layers);
    return withSpriteInk(memory, InkUse::Sprites, [=](const auto& ink) {
        int pixels = 0;
        for (int top = visible.top - (visible.top - corner.y) % 8; top < visible.bottom; top += 8) {
            const int row = cell.y + ((top - corner.y) >> 3);
            for (int left = visible.left - (visible.left - corner.x) % 8; left < visible.right; left += 8) {
                const int sprite = tiles.at(cell.x + ((left - corner.x) >> 3), row);
                if (sprite < 0)
                    continue;
                const Box box = Box{left, top, left + 8, top + 8} & visible;
                const Point source = spriteCorner(sprite);
                blit<false>(pages, ink, box, {source.x + box.left - left, source.y + box.top - top}, 1);
                pixels += box.area();
            }
        }
        return spriteCost(pixels);
    });
}

Cycles drawTexturedLine(Console& console, Point from, Point to, const Texture& texture) {
    Memory& memory = console.memory;
    from = onScreen(memory, from);
    to = onScreen(memory, to);
    const Box clip = clipBox(memory);
    if (liesBeyond(clip, from, to))
        return 2;
    const LineWalk walk(clip, from, to);
    const auto& bytes = memory.bytes;
    const int precision = console.tlinePrecision;
    TextureAxis across(texture.x, texture.stepX, walk, bytes[reg::tlineWidth], bytes[reg::tlineOffsetX], precision);
    TextureAxis down(texture.y, texture.stepY, walk, bytes[reg::tlineHeight], bytes[reg::tlineOffsetY], precision);
    const Pages pages(memory);
    const Tiles tiles(memory, texture.layers);
    withSpriteInk(memory, InkUse::Lines, [=](const auto& ink) mutable {
        walk.forEach([&](int x, int y) {
            const int u = across.next();
            const int v = down.next();
            const int sprite = tiles.at(u >> 3, v >> 3);
            if (sprite < 0)
                return;
            const Point source = spriteCorner(sprite);
            ink.plot(pages.screen, x, y, pixelAt(pages.sheet, source.x + (u & 7), source.y + (v & 7)));
        });
    });
    return 4 * walk.count();
}

} // namespace console
