#include "console/shapes.h"

#include "console/draw_state.h"
#include "console/line_walk.h"
#include "console/rectangles.h"

namespace console {
namespace {

void rememberLineEnd(Memory& memory, Point end) {
    memory.store(reg::lineEndX, static_cast<int16_t>(end.x));
    memory.store(reg::lineEndY, static_cast<int16_t>(end.y));
    memory.bytes[reg::lineEndInvalid] = 0;
}

} // namespace

Cycles clearScreen(Memory& memory, int colour) {
    std::memset(&memory.bytes[memory.screenBase()], (colour & 15) * 0x11, reg::pageSize);
    setClip(memory, wholeScreen, false);
    moveCursor(memory, {});
    return 2048;
}

void plotWithBrush(Memory& memory, int x, int y) {
    PatternBrush(memory).plot(x, y);
}

[[gnu::flatten]] Cycles drawLine(Memory& memory, Point from, Point to) {
    rememberLineEnd(memory, to);
    const PatternBrush brush(memory);
    const Point start = onScreen(memory, from);
    const Point end = onScreen(memory, to);
    if (liesBeyond(brush.clip(), start, end))
        return 2;
    if (start.y == end.y)
        return stepCost(brush.span(start.y, std::min(start.x, end.x), std::max(start.x, end.x) + 1), 16);
    if (start.x == end.x)
        return stepCost(brush.fill(boxBetween(memory, from, to)), 16);
    const LineWalk walk(brush.clip(), start, end);
    walk.forEach([&](int x, int y) { brush.plot(x, y); });
    return walk.count() ? stepCost(walk.count(), 2) : 0;
}

Cycles continueLine(Memory& memory, Point to) {
    if (!memory.bytes[reg::lineEndInvalid])
        return drawLine(memory, {memory.load<int16_t>(reg::lineEndX), memory.load<int16_t>(reg::lineEndY)}, to);
    rememberLineEnd(memory, to);
    return 0;
}

[[gnu::flatten]] Cycles drawRect(Memory& memory, Point corner, Point opposite, Style style) {
    const PatternBrush brush(memory);
    const Box box = boxBetween(memory, corner, opposite);
    // Polygons are mostly filled a row at a time.
    const bool isRow = style == Style::Filled && corner.y == opposite.y && box.top >= brush.clip().top &&
                       box.top < brush.clip().bottom;
    const int pixels = isRow ? brush.span(box.top, box.left, box.right) : paintBox(brush, box, style);
    return pixels || style != Style::Filled ? stepCost(pixels, 16) : 0;
}

} // namespace console
