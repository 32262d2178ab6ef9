#pragma once

#include "cart/model/fixed.h"
#include "console/pattern_brush.h"

/// The calls that draw with the pen. Points are the cart's, before the camera, and fit in 16 bits.
namespace console {

enum class Style { Outline, Filled, Inverted };

/// cls().
Cycles clearScreen(Memory& memory, int colour);

/// A visible pixel of the screen, through pattern and masks. Kept out of line so that drawPixel() stays small.
void plotWithBrush(Memory& memory, int x, int y);

/// pset().
inline void drawPixel(Memory& memory, Point point) {
    const auto [x, y] = onScreen(memory, point);
    if (!isVisible(memory, x, y))
        return;
    auto& bytes = memory.bytes;
    if (paintsPlainly(memory)) [[likely]]
        setPixel(&bytes[memory.screenBase()], x, y, bytes[reg::drawPalette + (bytes[reg::pen] & 15)]);
    else
        plotWithBrush(memory, x, y);
}

/// What sget, mget or pget gives out of range; `address` is its register.
inline int outsideValue(const Memory& memory, int address) {
    return memory.bytes[reg::features] & reg::feature::outsideValues ? memory.bytes[address] : 0;
}

/// pget().
inline int screenPixel(const Memory& memory, Point point) {
    const auto [x, y] = onScreen(memory, point);
    if (!isVisible(memory, x, y))
        return isOnPage(x, y) ? 0 : outsideValue(memory, reg::outsideScreen);
    return pixelAt(&memory.bytes[memory.screenBase()], x, y);
}

/// Draws from one point to the other, and remembers the second.
Cycles drawLine(Memory& memory, Point from, Point to);
/// Draws from the remembered point, if there is one, and remembers this one.
Cycles continueLine(Memory& memory, Point to);

/// Both corners are part of the shape, and may come in any order.
Cycles drawRect(Memory& memory, Point corner, Point opposite, Style style);
Cycles drawOval(Memory& memory, Point corner, Point opposite, Style style);
Cycles drawCircle(Memory& memory, Point centre, cart::fixed::Raw radius, Style style);
Cycles drawRoundedRect(Memory& memory, Point corner, Point size, int radius, Style style);

} // namespace console
