#pragma once

#include "console/canvas.h"

namespace console {

/// The fill pattern as a 4x4 tile of pixels, a row in each 16 bits: 15 where its bit is set.
inline uint64_t patternTile(const Memory& memory) {
    const unsigned pattern = memory.load<uint16_t>(reg::pattern);
    // The first pixel is the highest bit, so each step spreads the bits and swaps two halves.
    uint64_t tile = pattern >> 8 | uint64_t{pattern & 0xff} << 32;
    tile = (tile >> 4 & 0x0000000f0000000f) | (tile & 0x0000000f0000000f) << 16;
    tile = (tile >> 2 & 0x0003000300030003) | (tile & 0x0003000300030003) << 8;
    tile = (tile >> 1 & 0x0101010101010101) | (tile & 0x0101010101010101) << 4;
    return tile * 15;
}

constexpr uint64_t solidTile(int colour) {
    return 0x1111111111111111 * static_cast<uint64_t>(colour);
}

constexpr uint16_t tileRow(uint64_t tile, int y) {
    return static_cast<uint16_t>(tile >> ((y & 3) * 16));
}

/// Whether neither a fill pattern nor a bitplane mask is set.
inline bool paintsPlainly(const Memory& memory) {
    return (memory.load<uint32_t>(reg::pattern) & 0xffffff) == 0 && memory.bytes[reg::bitplanes] == 0xff;
}

/// Paints shapes, in screen coordinates. Palettes, pattern and bitplane masks are worked out once, into two 4x4 tiles:
/// the bits to change and their new values. So every mode costs the same, and none needs a branch.
class PatternBrush {
public:
    /// Paints with the current pen.
    [[gnu::always_inline]] explicit PatternBrush(Memory& memory)
        : PatternBrush(memory, memory.bytes[reg::pen], memory.bytes[reg::patternFlags]) {}

    /// `pen` and `flags` stand for reg::pen and reg::patternFlags.
    [[gnu::always_inline]] PatternBrush(Memory& memory, int pen, int flags)
        : m_screen(&memory.bytes[memory.screenBase()]), m_clip(clipBox(memory)) {
        const auto& bytes = memory.bytes;
        const int colour = bytes[reg::drawPalette + (pen & 15)] & 15;
        const int planes = bytes[reg::bitplanes];
        m_value = solidTile(colour);
        if (paintsPlainly(memory)) [[likely]]
            return;
        const int pair = flags & reg::fill::global ? bytes[reg::secondaryPalette + colour]
                                                   : colour | (bytes[reg::drawPalette + (pen >> 4 & 15)] & 15) << 4;
        const uint64_t pattern = patternTile(memory);
        m_value = ((solidTile(pair & 15) & ~pattern) | (solidTile(pair >> 4) & pattern)) & solidTile(planes >> 4);
        m_changed = solidTile(planes & 15) & (flags & reg::fill::transparent ? ~pattern : ~uint64_t{0});
    }

    const Box& clip() const { return m_clip; }

    /// The pixel must be within the clip box.
    void plot(int x, int y) const {
        const int place = (y & 3) * 16 + (x & 2) * 4;
        uint8_t& pair = m_screen[y * reg::rowSize + (x >> 1)];
        pair ^= (pair ^ m_value >> place) & m_changed >> place & 15 << ((x & 1) * 4);
    }

    /// Paints row `y`, which must be within the clip box, from `left` up to `right`. Returns the pixels covered.
    int span(int y, int left, int right) const {
        left = std::max(left, m_clip.left);
        right = std::min(right, m_clip.right);
        if (left >= right)
            return 0;
        const Lanes changed = lanes::repeat(tileRow(m_changed, y));
        const Lanes value = lanes::repeat(tileRow(m_value, y));
        for (int index = chunk::of(left); index <= chunk::of(right - 1); ++index) {
            uint8_t* at = m_screen + y * reg::rowSize + index * lanes::count;
            lanes::store(at, lanes::select(chunk::mask(index, left, right) & changed, value, lanes::load(at)));
        }
        return right - left;
    }

    /// Returns the pixels covered.
    int fill(const Box& whole) const {
        const Box box = whole & m_clip;
        if (box.isEmpty())
            return 0;
        // Every fourth row looks the same, and without a pattern every row does.
        const bool isEven = m_value == std::rotl(m_value, 16) && m_changed == std::rotl(m_changed, 16);
        const int period = isEven ? 1 : 4;
        for (int first = box.top; first < std::min(box.top + period, box.bottom); ++first) {
            const Lanes value = lanes::repeat(tileRow(m_value, first));
            const Lanes changed = lanes::repeat(tileRow(m_changed, first));
            for (int index = chunk::of(box.left); index <= chunk::of(box.right - 1); ++index) {
                const Lanes mask = chunk::mask(index, box.left, box.right) & changed;
                uint8_t* column = m_screen + index * lanes::count;
                for (int y = first; y < box.bottom; y += period) {
                    uint8_t* at = column + y * reg::rowSize;
                    lanes::store(at, lanes::select(mask, value, lanes::load(at)));
                }
            }
        }
        return box.area();
    }

private:
    uint8_t* m_screen;
    Box m_clip;
    uint64_t m_changed = ~uint64_t{0};
    uint64_t m_value = 0;
};

} // namespace console
