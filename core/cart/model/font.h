#pragma once

#include <array>
#include <cstdint>

/// PICO-8's built-in font.
namespace cart::font {

/// One byte a row, top first, bit 0 leftmost: the same form as a custom font's glyph.
using Glyph = std::array<uint8_t, 8>;

constexpr int inkHeight = 5;
constexpr int lineHeight = 6;

/// Blank for the control codes 0-15.
const Glyph& glyph(uint8_t code);

constexpr int advance(uint8_t code) {
    return code < 128 ? 4 : 8;
}

/// Calls `plot` with the x and y of each pixel of the glyph.
template <class Plot>
void forEachPixel(uint8_t code, const Plot& plot) {
    for (int y = 0; y < inkHeight; ++y)
        for (int x = 0; x < advance(code); ++x)
            if (glyph(code)[y] >> x & 1)
                plot(x, y);
}

} // namespace cart::font
