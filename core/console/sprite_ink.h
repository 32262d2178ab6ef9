#pragma once

#include "console/pattern_brush.h"

namespace console {

/// In tline() only bit 0x10 of a draw palette entry makes it transparent, and a pattern bypasses the draw palette.
enum class InkUse { Sprites, Lines };

/// In place of a colour, leaves the pixel alone.
constexpr int noColour = 0x80;

/// Takes colours of the sprite sheet to the screen, through transparency, the palettes, the fill pattern and the
/// bitplane masks. With `IsPlain` it is for the usual case, in which the last two play no part: see withSpriteInk().
template <bool IsPlain>
class SpriteInk {
public:
    SpriteInk(const Memory& memory, InkUse use) {
        const Lanes palette = lanes::load(&memory.bytes[reg::drawPalette]);
        const Lanes transparency = use == InkUse::Lines ? palette & 0x10 : palette & 0xf0;
        m_changed = std::bit_cast<Lanes>(transparency == 0) & 15;
        m_colours = palette & 15;
        if constexpr (!IsPlain) {
            const int flags = memory.bytes[reg::patternFlags];
            const uint8_t planes = memory.bytes[reg::bitplanes];
            if (flags & reg::fill::sprites) {
                const Lanes secondary = lanes::load(&memory.bytes[reg::secondaryPalette]);
                const Lanes pairs = use == InkUse::Lines ? secondary : lanes::lookUp(secondary, m_colours);
                m_colours = lanes::nibbles(pairs, 0);
                m_patternColours = lanes::nibbles(pairs, 1);
                m_pattern = patternTile(memory);
                m_holes = flags & reg::fill::transparent ? m_pattern : 0;
            }
            m_changed &= planes;
            m_colours &= static_cast<uint8_t>(planes >> 4);
            m_patternColours &= static_cast<uint8_t>(planes >> 4);
        }
    }

    /// Paints the pixels under `mask` of the chunk at `at`, in row `y`.
    void paint(uint8_t* at, int y, Lanes even, Lanes odd, Lanes mask) const {
        const auto through = [&](Lanes table) {
            return lanes::join(lanes::lookUp(table, even), lanes::lookUp(table, odd));
        };
        Lanes value = through(m_colours);
        mask &= through(m_changed);
        if constexpr (!IsPlain) {
            value = lanes::select(lanes::repeat(tileRow(m_pattern, y)), through(m_patternColours), value);
            mask &= ~lanes::repeat(tileRow(m_holes, y));
        }
        lanes::store(at, lanes::select(mask, value, lanes::load(at)));
    }

    void plot(uint8_t* screen, int x, int y, int colour) const {
        int value = m_colours[colour & 15];
        int changed = m_changed[colour & 15] & ((colour >> 7) - 1);
        if constexpr (!IsPlain) {
            const int place = (y & 3) * 16 + (x & 3) * 4;
            value = m_pattern >> place & 1 ? m_patternColours[colour & 15] : value;
            changed &= ~(m_holes >> place);
        }
        uint8_t& pair = screen[y * reg::rowSize + (x >> 1)];
        const int shift = (x & 1) * 4;
        pair ^= (pair ^ value << shift) & changed << shift;
    }

private:
    /// By sheet colour: the bits to change, and their values where the pattern is clear and where it is set.
    Lanes m_changed{}, m_colours{}, m_patternColours{};
    uint64_t m_pattern = 0, m_holes = 0;
};

/// Calls `draw` with the cheapest SpriteInk that the registers allow.
template <class Draw>
auto withSpriteInk(const Memory& memory, InkUse use, Draw draw) {
    if (memory.bytes[reg::bitplanes] == 0xff && !(memory.bytes[reg::patternFlags] & reg::fill::sprites)) [[likely]]
        return draw(SpriteInk<true>(memory, use));
    return draw(SpriteInk<false>(memory, use));
}

/// The screen and the sheet, which may be the same page.
struct Pages {
    explicit Pages(Memory& memory)
        : screen(&memory.bytes[memory.screenBase()]), sheet(&memory.bytes[memory.sheetBase()]) {}

    uint8_t* screen;
    const uint8_t* sheet;
};

/// Sixteen pixels of a row: that in column `x`, and every second one after it.
inline Lanes everyOther(const uint8_t* row, int x) {
    return lanes::nibbles(lanes::load(row + (x >> 1)), x & 1);
}

/// Where a sprite lies on the sheet.
constexpr Point spriteCorner(int sprite) {
    return {(sprite & 15) * 8, (sprite >> 4) * 8};
}

constexpr int spriteOffset(int sprite) {
    return spriteCorner(sprite).y * reg::rowSize + spriteCorner(sprite).x / 2;
}

/// The cost of so many pixels of a sprite.
constexpr Cycles spriteCost(int pixels) {
    return 2 * std::max(1, pixels);
}

} // namespace console
