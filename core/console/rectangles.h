#pragma once

#include "console/pattern_brush.h"
#include "console/shapes.h"

/// What straight and round shapes share.
namespace console {

/// The screen's box that holds both of a cart's points.
inline Box boxBetween(const Memory& memory, Point corner, Point opposite) {
    return Box::between(onScreen(memory, corner), onScreen(memory, opposite));
}

/// Returns the pixels that PICO-8 charges for.
inline int paintBox(const PatternBrush& brush, const Box& box, Style style) {
    if (style == Style::Filled)
        return brush.fill(box);
    const auto [left, top, right, bottom] = box;
    if (style == Style::Inverted) {
        constexpr int side = cart::layout::side;
        return brush.fill({0, 0, side, top}) + brush.fill({0, top, left, bottom}) +
               brush.fill({right, top, side, bottom}) + brush.fill({0, bottom, side, side});
    }
    const int ends =
        brush.fill({left, top, right, top + 1}) + brush.fill({left, std::max(top + 1, bottom - 1), right, bottom});
    return ends + brush.fill({left, top + 1, left + 1, bottom - 1}) +
           brush.fill({right - 1, top + 1, right, bottom - 1});
}

} // namespace console
