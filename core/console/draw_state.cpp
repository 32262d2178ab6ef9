#include "console/draw_state.h"

#include <utility>

namespace console {
namespace {

constexpr int transparentBit = 0x10;

} // namespace

cart::fixed::Raw setPattern(Memory& memory, cart::fixed::Raw pattern) {
    uint8_t& flags = memory.bytes[reg::patternFlags];
    const cart::fixed::Raw previous = cart::fixed::fromInt(memory.load<uint16_t>(reg::pattern)) |
                                      (flags & reg::fill::transparent ? 0x8000 : 0) |
                                      (flags & reg::fill::sprites ? 0x4000 : 0);
    memory.store(reg::pattern, static_cast<uint16_t>(pattern >> 16));
    flags = (pattern & 0x8000 ? reg::fill::transparent : 0) | (pattern & 0x4000 ? reg::fill::sprites : 0) |
            (pattern & 0x2000 ? reg::fill::global : 0);
    return previous;
}

void setClip(Memory& memory, Box box, bool intersect) {
    const Box limit = intersect ? clipBox(memory) : wholeScreen;
    const auto across = [&](int x) { return std::max(limit.left, std::min(x, limit.right)); };
    const auto down = [&](int y) { return std::max(limit.top, std::min(y, limit.bottom)); };
    int address = reg::clip;
    for (const int edge : {across(box.left), down(box.top), across(box.right), down(box.bottom)})
        memory.bytes[address++] = edge;
}

int setPaletteEntry(Memory& memory, Palette palette, int colour, int value) {
    if (palette == Palette::Draw) {
        uint8_t& entry = memory.bytes[reg::drawPalette + (colour & 15)];
        return std::exchange(entry, (entry & transparentBit) | (value & 15)) & ~transparentBit;
    }
    const int base = palette == Palette::Display ? reg::displayPalette : reg::secondaryPalette;
    return std::exchange(memory.bytes[base + (colour & 15)], value);
}

bool setTransparent(Memory& memory, int colour, bool transparent) {
    uint8_t& entry = memory.bytes[reg::drawPalette + (colour & 15)];
    return std::exchange(entry, (entry & 15) | (transparent ? transparentBit : 0)) & transparentBit;
}

int setTransparency(Memory& memory, int bits) {
    int previous = 0;
    for (int colour = 0; colour < 16; ++colour)
        previous = previous << 1 | static_cast<int>(setTransparent(memory, colour, bits >> (15 - colour) & 1));
    return previous;
}

void moveCursor(Memory& memory, Point to) {
    memory.setCursor(reg::lineStart, to.x);
    memory.setCursor(reg::cursorX, to.x);
    memory.setCursor(reg::cursorY, to.y);
}

} // namespace console
