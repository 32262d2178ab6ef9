#pragma once

#include "cart/model/fixed.h"
#include "console/console.h"
#include "console/shapes.h"

namespace console {

/// Where the map's cells lie, as its two registers have it.
class MapLayout {
public:
    explicit MapLayout(const Memory& memory) : m_width(((memory.bytes[reg::mapWidth] - 1) & 255) + 1) {
        const int page = memory.bytes[reg::mapPage];
        if (page >= 0x80) {
            m_base = page << 8;
            m_size = Memory::size - m_base;
        } else if (page >= 0x10 && page < 0x40) {
            m_base = (page < 0x20 ? page + 0x20 : page) << 8;
            m_size = 0x4000 - m_base;
        }
    }

    int width() const { return m_width; }
    int height() const { return m_size / m_width; }

    bool contains(int x, int y) const { return x >= 0 && x < m_width && y >= 0 && int64_t{y + 1} * m_width <= m_size; }

    /// A map in low memory goes on from 0x2fff at 0x1000, in the rows that it shares with the sheet.
    int address(int x, int y) const {
        const int address = m_base + y * m_width + x;
        return (address & 0xf000) == 0x3000 ? address - 0x2000 : address;
    }

private:
    int m_width;
    int m_base = cart::layout::map;
    int m_size = 0x2000;
};

/// mget().
inline int mapCell(const Memory& memory, Point cell) {
    const MapLayout layout(memory);
    if (!layout.contains(cell.x, cell.y))
        return outsideValue(memory, reg::outsideMap);
    return memory.bytes[layout.address(cell.x, cell.y)];
}

/// mset().
inline void setMapCell(Memory& memory, Point cell, int sprite) {
    const MapLayout layout(memory);
    if (layout.contains(cell.x, cell.y))
        memory.poke(layout.address(cell.x, cell.y), sprite);
}

/// map(), with `size` in cells.
Cycles drawMap(Memory& memory, Point cell, Point corner, Point size, int layers);

/// Where on the map a textured line begins, and how far it moves for each pixel.
struct Texture {
    cart::fixed::Raw x = 0, y = 0;
    cart::fixed::Raw stepX = cart::fixed::one / 8, stepY = 0;
    int layers = 0;
};

/// tline().
Cycles drawTexturedLine(Console& console, Point from, Point to, const Texture& texture);

} // namespace console
