#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace cart {

/// 0xRRGGBB of colours 0-15, then of the hidden 128-143. By Lexaloffle Games, who put it under CC0.
// clang-format off
constexpr std::array<uint32_t, 32> palette{
    0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
    0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa,
    0x291814, 0x111d35, 0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d,
    0xbe1250, 0xff6c24, 0xa8e72e, 0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
};
// clang-format on

/// The square of the distance between two of 0xRRGGBB.
int colourDistance(uint32_t a, uint32_t b);

/// The closest to 0xRRGGBB among the first `count` colours of the palette: 16 for sprites, 32 for labels.
uint8_t nearestColour(uint32_t rgb, int count = 16);

/// From an index of `palette` to the number that pal() takes, and back.
constexpr int colourNumber(int index) {
    return index < 16 ? index : 128 + index - 16;
}
constexpr uint8_t colourIndex(int number) {
    return (number & 15) + (number & 128 ? 16 : 0);
}

/// What each of the 16 colours appears as: indexes of `palette`.
using ColourTable = std::array<uint8_t, 16>;
constexpr ColourTable plainColours{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// `steps` tables, of which the first is `from` and the last all `target`. Between them are the first `count` colours.
std::vector<ColourTable> fadeTowards(const ColourTable& from, uint8_t target, int steps, int count);

} // namespace cart
