#include "console/shapes.h"
#include "vm/api/api.h"
#include "vm/api/drawing_arguments.h"

// The draw state, pixels and shapes.
namespace vm {
namespace {

using console::Palette;
using console::Style;
namespace reg = console::reg;

int cls(Call& call) {
    return drawn(call, console::clearScreen(call.memory(), call.whole(0)));
}

int color(Call& call) {
    const int previous = call.memory().bytes[reg::pen];
    console::setPen(call.memory(), call.number(0, fixed::fromInt(6)));
    return call.pushWhole(previous);
}

int camera(Call& call) {
    console::Memory& memory = call.memory();
    const console::Point previous = console::camera(memory);
    memory.store(reg::cameraX, static_cast<int16_t>(call.whole(0)));
    memory.store(reg::cameraY, static_cast<int16_t>(call.whole(1)));
    return call.pushWholes({previous.x, previous.y});
}

int clip(Call& call) {
    console::Memory& memory = call.memory();
    const auto [left, top, right, bottom] = memory.load<std::array<uint8_t, 4>>(reg::clip);
    if (call.has(3)) {
        const auto [x, y] = pointAt(call, 0);
        console::setClip(memory, {x, y, x + call.whole(2), y + call.whole(3)}, call.isTrue(4));
    } else {
        console::setClip(memory, console::wholeScreen, false);
    }
    return call.pushWholes({left, top, right - left, bottom - top});
}

int fillp(Call& call) {
    return call.pushNumber(console::setPattern(call.memory(), call.number(0)));
}

int setPaletteEntry(Call& call, int palette, int colour, int value) {
    if (palette < 0 || palette > 2)
        return 0;
    return console::setPaletteEntry(call.memory(), static_cast<Palette>(palette), colour, value);
}

int palFromTable(Call& call, Table* table) {
    const int palette = call.whole(1);
    lua_State* const L = call.state();
    call.pushNil();
    auto* const key = L->top.p - 1;
    while (luaH_next(L, table, key)) {
        call.charge(4);
        if (ttisinteger(s2v(key)))
            setPaletteEntry(call, palette, fixed::toInt(ivalue(s2v(key))), fixed::toInt(Call::toNumber(s2v(key + 1))));
    }
    return 0;
}

int pal(Call& call) {
    if (Table* const table = call.table(0))
        return palFromTable(call, table);
    if (call.has(1))
        return call.pushWhole(setPaletteEntry(call, call.whole(2), call.whole(0), call.whole(1)));
    const int chosen = call.isNumber(0) ? call.whole(0) : -1;
    const auto resets = [&](Palette palette) { return chosen == -1 || chosen == static_cast<int>(palette); };
    if (resets(Palette::Draw))
        call.console().resetDrawPalette();
    if (resets(Palette::Display))
        call.console().resetDisplayPalette();
    if (resets(Palette::Secondary))
        call.console().resetSecondaryPalette();
    return 0;
}

int palt(Call& call) {
    if (call.has(1))
        return call.pushBool(console::setTransparent(call.memory(), call.whole(0), call.isTrue(1)));
    if (call.has(0))
        call.charge(4);
    return call.pushWhole(console::setTransparency(call.memory(), call.whole(0, 0x8000)));
}

int pset(Call& call) {
    if (!call.has(1))
        return call.pushWhole(0);
    const console::Point point = pointAt(call, 0);
    takePen(call, 2);
    console::drawPixel(call.memory(), point);
    return call.pushWhole(0);
}

int pget(Call& call) {
    return call.pushWhole(call.has(1) ? console::screenPixel(call.memory(), pointAt(call, 0)) : 0);
}

int line(Call& call) {
    if (call.has(3)) {
        takePen(call, 4);
        return drawn(call, console::drawLine(call.memory(), pointAt(call, 0), pointAt(call, 2)));
    }
    if (call.has(1)) {
        takePen(call, 2);
        return drawn(call, console::continueLine(call.memory(), pointAt(call, 0)));
    }
    takePen(call, 0);
    call.memory().bytes[reg::lineEndInvalid] = 1;
    return 0;
}

/// Takes a shape's colour argument, which may turn a fill inside out.
Style takeStyle(const Call& call, int index, Style style) {
    if (!call.has(index))
        return style;
    const fixed::Raw colour = call.number(index);
    console::setPen(call.memory(), colour);
    return style == Style::Filled && console::invertsFill(call.memory(), colour) ? Style::Inverted : style;
}

template <Style style>
int rect(Call& call) {
    call.charge(console::drawRect(call.memory(), pointAt(call, 0), pointAt(call, 2), takeStyle(call, 4, style)));
    return call.pushWhole(0);
}

template <Style style>
int oval(Call& call) {
    return drawn(call, console::drawOval(call.memory(), pointAt(call, 0), pointAt(call, 2), takeStyle(call, 4, style)));
}

template <Style style>
int circ(Call& call) {
    if (!call.has(1))
        return 0;
    const fixed::Raw radius = call.number(2, fixed::fromInt(4));
    // Without an outline, not even the pen changes.
    if (radius < 0 && style == Style::Outline)
        return 0;
    return drawn(call, console::drawCircle(call.memory(), pointAt(call, 0), radius, takeStyle(call, 3, style)));
}

template <Style style>
int rrect(Call& call) {
    return drawn(call, console::drawRoundedRect(call.memory(), pointAt(call, 0), pointAt(call, 2), call.whole(4),
                                                takeStyle(call, 5, style)));
}

} // namespace

Bindings drawBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"cls", native<cls>},
        {"color", native<color>},
        {"camera", native<camera>},
        {"clip", native<clip>},
        {"fillp", native<fillp>},
        {"pal", native<pal>},
        {"palt", native<palt>},
        {"pset", native<pset>},
        {"pget", native<pget>},
        {"line", native<line>},
        {"rect", native<rect<Style::Outline>>},
        {"rectfill", native<rect<Style::Filled>>},
        {"oval", native<oval<Style::Outline>>},
        {"ovalfill", native<oval<Style::Filled>>},
        {"circ", native<circ<Style::Outline>>},
        {"circfill", native<circ<Style::Filled>>},
        {"rrect", native<rrect<Style::Outline>>},
        {"rrectfill", native<rrect<Style::Filled>>},
    });
    return bindings;
}

} // namespace vm
