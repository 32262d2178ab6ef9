#include "console/display.h"

#include <algorithm>

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

namespace console {
namespace {

using cart::layout::side;
using Colours = std::array<uint8_t, 16>;

constexpr int last = side - 1;

/// A palette's entries as a Picture holds them.
Colours coloursAt(const Memory& memory, int address) {
    auto colours = memory.load<Colours>(address);
    for (uint8_t& colour : colours)
        colour = (colour & 15) | (colour >> 3 & 16);
    return colours;
}

#ifdef __x86_64__
__attribute__((target("ssse3"))) void expandByShuffle(const uint8_t* from, int length, const Colours& colours,
                                                      uint8_t* to) {
    const auto table = std::bit_cast<__m128i>(colours);
    const __m128i nibble = _mm_set1_epi8(15);
    for (int at = 0; at < length; at += 16) {
        const __m128i pairs = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + at));
        const __m128i even = _mm_shuffle_epi8(table, pairs & nibble);
        const __m128i odd = _mm_shuffle_epi8(table, _mm_srli_epi16(pairs, 4) & nibble);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to + 2 * at), _mm_unpacklo_epi8(even, odd));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to + 2 * at + 16), _mm_unpackhi_epi8(even, odd));
    }
}
#endif

/// Turns whole rows of screen memory into a byte a pixel.
void expand(const uint8_t* from, int length, const Colours& colours, uint8_t* to) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("ssse3")) {
        expandByShuffle(from, length, colours, to);
        return;
    }
#endif
    for (int at = 0; at < length; ++at) {
        to[2 * at] = colours[from[at] & 15];
        to[2 * at + 1] = colours[from[at] >> 4];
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
        for (int y = last; y >= (mirror ? side / 2 : 1); --y)
            std::copy_n(&picture[(mirror ? last - y : y / 2) * side], side, &picture[y * side]);
    }
}

void flipOrRotate(int mode, cart::Picture& picture) {
    // Where pixel (0, 0) comes from, and the steps to its neighbours on the right and below.
    int origin = 0;
    int right = 1;
    int down = side;
    switch (mode) {
    case 129: origin = last, right = -1; break;
    case 130: origin = last * side, down = -side; break;
    case 131:
    case 134: origin = side * side - 1, right = -1, down = -side; break;
    case 133: origin = last * side, right = -side, down = 1; break;
    case 135: origin = last, right = side, down = -1; break;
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

} // namespace console
