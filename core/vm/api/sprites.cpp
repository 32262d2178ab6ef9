#include "console/sprites.h"
#include "console/tile_map.h"
#include "vm/api/api.h"
#include "vm/api/drawing_arguments.h"

#include <algorithm>
#include <utility>

// The sprite sheet, its flags and the map.
namespace vm {
namespace {

using console::Point;

constexpr int spriteCount = 256;

int sget(Call& call) {
    return call.pushWhole(console::sheetPixel(call.memory(), pointAt(call, 0)));
}

int sset(Call& call) {
    console::setSheetPixel(call.memory(), pointAt(call, 0), call.whole(2, call.memory().bytes[console::reg::pen]));
    return 0;
}

/// The flags of the sprite that the first argument names; null if there is none.
uint8_t* flagsOf(const Call& call) {
    const int sprite = call.whole(0);
    return sprite >= 0 && sprite < spriteCount ? &call.memory().bytes[cart::layout::flags + sprite] : nullptr;
}

/// The bit of the flag that the second argument names; 0 if there is none.
int flagBit(const Call& call) {
    const int flag = call.whole(1);
    return flag >= 0 && flag < 8 ? 1 << flag : 0;
}

int fget(Call& call) {
    if (!call.has(0))
        return 0;
    const uint8_t* const flags = flagsOf(call);
    const int value = flags ? *flags : 0;
    return call.has(1) ? call.pushBool(value & flagBit(call)) : call.pushWhole(value);
}

int fset(Call& call) {
    uint8_t* const flags = flagsOf(call);
    if (flags && call.has(2))
        *flags = call.isTrue(2) ? *flags | flagBit(call) : *flags & ~flagBit(call);
    else if (flags && call.has(1))
        *flags = call.whole(1);
    return 0;
}

int spr(Call& call) {
    constexpr int tilesToPixels = 13;
    const Point size =
        call.has(3) ? Point{call.number(3) >> tilesToPixels, call.number(4) >> tilesToPixels} : Point{8, 8};
    return drawn(call, console::drawSprite(call.memory(), call.whole(0), pointAt(call, 1), size,
                                           {call.isTrue(5), call.isTrue(6)}));
}

int sspr(Call& call) {
    const Point sourceSize = pointAt(call, 2);
    return drawn(call,
                 console::drawStretched(call.memory(), pointAt(call, 0), sourceSize, pointAt(call, 4),
                                        call.has(6) ? pointAt(call, 6) : sourceSize, {call.isTrue(8), call.isTrue(9)}));
}

int mget(Call& call) {
    return call.pushWhole(console::mapCell(call.memory(), pointAt(call, 0)));
}

int mset(Call& call) {
    console::setMapCell(call.memory(), pointAt(call, 0), call.whole(2));
    return 0;
}

/// Keeps the call that covers most of the screen; of equals the later, which is in front.
void noteMapCall(Call& call, Point cell, Point corner, Point size) {
    const int x = corner.x - call.memory().load<int16_t>(console::reg::cameraX);
    const int y = corner.y - call.memory().load<int16_t>(console::reg::cameraY);
    const auto visible = [](int start, int cells) {
        return std::max(0, std::min(start + 8 * cells, cart::layout::side) - std::max(start, 0));
    };
    const int pixels = visible(x, size.x) * visible(y, size.y);
    if (MapCall& largest = call.runtime().drawnMap; pixels > 0 && pixels >= largest.pixels)
        largest = {Point{8 * cell.x - x, 8 * cell.y - y}, pixels};
}

int map(Call& call) {
    const console::MapLayout layout(call.memory());
    const Point size{call.isNil(4) ? layout.width() : call.whole(4), call.isNil(5) ? layout.height() : call.whole(5)};
    noteMapCall(call, pointAt(call, 0), pointAt(call, 2), size);
    return drawn(call, console::drawMap(call.memory(), pointAt(call, 0), pointAt(call, 2), size, call.whole(6)));
}

int tline(Call& call) {
    if (!call.has(1)) {
        int& precision = call.console().tlinePrecision;
        const int next = call.whole(0) ? call.whole(0) : console::defaultTlinePrecision;
        return call.pushWhole(call.has(0) ? std::exchange(precision, next) : precision);
    }
    const console::Texture texture{call.number(4), call.number(5), call.number(6, fixed::one / 8), call.number(7),
                                   call.whole(8)};
    return drawn(call, console::drawTexturedLine(call.console(), pointAt(call, 0), pointAt(call, 2), texture));
}

} // namespace

Bindings spriteBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"sget", native<sget>},
        {"sset", native<sset>},
        {"fget", native<fget>},
        {"fset", native<fset>},
        {"spr", native<spr>},
        {"sspr", native<sspr>},
        {"mget", native<mget>},
        {"mset", native<mset>},
        {"map", native<map>},
        {"mapdraw", native<map>},
        {"tline", native<tline>},
    });
    return bindings;
}

} // namespace vm
