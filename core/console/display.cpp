#include "console/display.h"

#include "cart/model/palette.h"
#include "console/lanes.h"

#include <algorithm>

namespace console {
namespace {

using cart::layout::side;
using Colours = std::array<uint8_t, 16>;

constexpr int lastPixel = side - 1;

/// A palette's entries as a Picture holds them.
Colours coloursAt(const Memory& memory, int address) {
    auto colours = memory.load<Colours>(address);
    for (uint8_t& colour : colours)
        colour = cart::colourIndex(colour);
    return colours;
}

/// Turns whole rows of screen memory into a byte a pixel.
void expand(const uint8_t* from, int length, const Colours& colours, uint8_t* to) {
    const Lanes table = lanes::load(colours.data());
    for (int at = 0; at < length; at += lanes::count) {
        const Lanes pairs = lanes::load(from + at);
        const Lanes even = lanes::lookUp(table, lanes::nibbles(pairs, 0));
        const Lanes odd = lanes::lookUp(table, lanes::nibbles(pairs, 1));
        lanes::store(to + 2 * at,
                     __builtin_shufflevector(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
        lanes::store(to + 2 * at + lanes::count,
                     __builtin_shufflevector(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
    }
}

void colourRows(const Memory& memory, cart::Picture& picture) {
    const uint8_t* screen = &memory.bytes[reg::screen];
    const Colours display = coloursAt(memory, reg::displayPalette);
    const int mode = memory.bytes[reg::extraColours];
    if (mode < 0x10 || mode >= 0x40) {
        expand(screen, reg::pageSize, display, picture.data());
        return;
    }
    const Colours secondary = coloursAt(memory, reg::secondaryPalette);
    for (int y = 0; y < side; ++y) {
        const int marked = memory.bytes[reg::scanlines + y / 8] >> (y % 8) & 1;
        Colours colours = mode == 0x10 && marked ? secondary : display;
        if (mode >= 0x30)
            colours[mode & 15] = secondary[(y / 8 + marked) % 16];
        const uint8_t* from = screen + y * reg::rowSize;
        uint8_t* to = &picture[y * side];
        expand(from, reg::rowSize, colours, to);
        if (mode != 0x20 || (memory.bytes[reg::screenMode] & ~0x40) != 1)
            continue;
        for (int x = 0; x < side / 2; ++x) {
            const int shift = x % 2 * 4;
            if (from[(x + side / 2) / 2] >> shift & 15)
                to[x] = secondary[from[x / 2] >> shift & 15];
        }
    }
}

/// Stretches or mirrors in place, along each axis on its own.
void stretchOrMirror(int mode, cart::Picture& picture) {
    const bool mirror = mode & 4;
    if (mode & 1) {
        for (int y = 0; y < side; ++y) {
            uint8_t* row = &picture[y * side];
            std::array<uint8_t, side / 2> half{};
            std::copy_n(row, half.size(), half.begin());
            if (mirror) {
                std::ranges::reverse_copy(half, row + half.size());
                continue;
            }
            for (int x = 0; x < side / 2; ++x)
                row[2 * x] = row[2 * x + 1] = half[x];
        }
    }
    if (mode & 2) {
        for (int y = lastPixel; y >= (mirror ? side / 2 : 1); --y)
            std::copy_n(&picture[(mirror ? lastPixel - y : y / 2) * side], side, &picture[y * side]);
    }
}

void flipOrRotate(int mode, cart::Picture& picture) {
    // Where pixel (0, 0) comes from, and the steps to its neighbours on the right and below.
    int origin = 0;
    int right = 1;
    int down = side;
    switch (mode) {
    case 129: origin = lastPixel, right = -1; break;
    case 130: origin = lastPixel * side, down = -side; break;
    case 131:
    case 134: origin = side * side - 1, right = -1, down = -side; break;
    case 133: origin = lastPixel * side, right = -side, down = 1; break;
    case 135: origin = lastPixel, right = side, down = -1; break;
    default: return;
    }
    const cart::Picture source = picture;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            picture[y * side + x] = source[origin + y * down + x * right];
}

} // namespace

void present(const Console& console, cart::Picture& picture) {
    colourRows(console.memory, picture);
    const int mode = console.memory.bytes[reg::screenMode] & ~0x40;
    if (mode < 8)
        stretchOrMirror(mode, picture);
    else
        flipOrRotate(mode, picture);
}

std::array<uint8_t, 16> spritePalette(const Memory& memory) {
    const Colours display = coloursAt(memory, reg::displayPalette);
    auto colours = memory.load<Colours>(reg::drawPalette);
    for (uint8_t& colour : colours)
        colour = display[colour & 15];
    return colours;
}

std::array<uint8_t, 16> screenPalette(const Memory& memory) {
    return coloursAt(memory, reg::displayPalette);
}

} // namespace console
