#pragma once

#include "console/shapes.h"

namespace console {

struct Flip {
    bool x = false, y = false;
};

/// sget().
inline int sheetPixel(const Memory& memory, Point point) {
    if (static_cast<unsigned>(point.x | point.y) >= cart::layout::side)
        return outsideValue(memory, reg::outsideSheet);
    return pixelAt(&memory.bytes[memory.sheetBase()], point.x, point.y);
}

/// sset().
inline void setSheetPixel(Memory& memory, Point point, int colour) {
    if (static_cast<unsigned>(point.x | point.y) >= cart::layout::side)
        return;
    uint8_t& pair = memory.bytes[memory.sheetBase() + point.y * reg::rowSize + (point.x >> 1)];
    const int shift = (point.x & 1) * 4;
    pair ^= (pair ^ (colour & 15) << shift) & 15 << shift;
}

/// spr(), with `size` in pixels.
Cycles drawSprite(Memory& memory, int sprite, Point corner, Point size, Flip flip);

/// sspr(). A negative `size` reaches back from `corner`, and flips.
Cycles drawStretched(Memory& memory, Point source, Point sourceSize, Point corner, Point size, Flip flip);

} // namespace console
