#pragma once

#include "console/shapes.h"

namespace console {

struct Flip {
    bool x = false, y = false;
};

/// sget().
inline int sheetPixel(const Memory& memory, Point point) {
    if (!isOnPage(point.x, point.y))
        return outsideValue(memory, reg::outsideSheet);
    return pixelAt(&memory.bytes[memory.sheetBase()], point.x, point.y);
}

/// sset().
inline void setSheetPixel(Memory& memory, Point point, int colour) {
    if (isOnPage(point.x, point.y))
        setPixel(&memory.bytes[memory.sheetBase()], point.x, point.y, colour);
}

/// spr(), with `size` in pixels.
Cycles drawSprite(Memory& memory, int sprite, Point corner, Point size, Flip flip);

/// sspr(). A negative `size` reaches back from `corner`, and flips.
Cycles drawStretched(Memory& memory, Point source, Point sourceSize, Point corner, Point size, Flip flip);

} // namespace console
