#pragma once

#include "console/console.h"
#include "console/sprites.h"
#include "console/tile_map.h"

#include <cstdlib>

namespace console {

/// PICO-8's drawing rules, a pixel at a time and with no thought of speed. Coordinates are the cart's.
class PlainPipeline {
public:
    explicit PlainPipeline(Memory& memory) : m_memory(memory), m_before(memory) {}

    void pen(int x, int y) {
        const int pen = byte(reg::pen);
        const int pair = flag(reg::fill::global) ? byte(reg::secondaryPalette + drawn(pen % 16))
                                                 : drawn(pen % 16) + 16 * drawn(pen / 16);
        store(x, y, pair, flag(reg::fill::transparent));
    }

    /// Shows the sheet as it was before the call.
    void sheet(int x, int y, Point source, bool inLine = false) {
        const int colour = m_before.peek(source.y * 64 + source.x / 2) >> (source.x % 2 * 4) & 15;
        if (byte(reg::drawPalette + colour) & (inLine ? 0x10 : 0xf0))
            return;
        if (flag(reg::fill::sprites))
            store(x, y, byte(reg::secondaryPalette + (inLine ? colour : drawn(colour))), flag(reg::fill::transparent));
        else
            store(x, y, drawn(colour) * 17, false);
    }

    /// A pixel of the map, whose cells are 8 wide.
    void map(int x, int y, Point source, int layers, bool inLine = false) {
        const int sprite = mapCell(m_before, {source.x >> 3, source.y >> 3});
        if ((sprite || (byte(reg::features) & reg::feature::drawTileZero)) &&
            (!layers || (byte(cart::layout::flags + sprite) & layers)))
            sheet(x, y, {sprite % 16 * 8 + (source.x & 7), sprite / 16 * 8 + (source.y & 7)}, inLine);
    }

    template <class Visit>
    void everywhere(Visit visit) {
        const Point offset = camera(m_memory);
        for (int y = 0; y < 128; ++y)
            for (int x = 0; x < 128; ++x)
                visit(x + offset.x, y + offset.y);
    }

    /// Visits x, y and the number of steps from `from`.
    template <class Visit>
    void line(Point from, Point to, Visit visit) {
        const bool swapped = from.y > to.y;
        if (swapped)
            std::swap(from, to);
        const int64_t length = std::max(std::abs(to.x - from.x), to.y - from.y);
        const auto at = [&](int start, int end, int64_t k) {
            return start * 65536LL + 32768 + (length ? (end - start) * 65536LL / length * k : 0);
        };
        const Point offset = camera(m_memory);
        for (int k = 0; k <= length; ++k) {
            const int64_t x = at(from.x, to.x, k);
            const int64_t y = at(from.y, to.y, k);
            if (x != (byte(reg::clip) + offset.x) * 65536LL && y != (byte(reg::clip + 1) + offset.y) * 65536LL)
                visit(static_cast<int>(x >> 16), static_cast<int>(y >> 16), swapped ? length - k : k);
        }
    }

private:
    int byte(int address) const { return m_memory.bytes[address]; }
    bool flag(int bit) const { return byte(reg::patternFlags) & bit; }
    int drawn(int colour) const { return byte(reg::drawPalette + colour) % 16; }

    void store(int x, int y, int pair, bool hasHoles) {
        x -= camera(m_memory).x;
        y -= camera(m_memory).y;
        if (!clipBox(m_memory).contains(x, y))
            return;
        const bool second = m_memory.peek2(reg::pattern) >> (15 - (y % 4 * 4 + x % 4)) & 1;
        if (second && hasHoles)
            return;
        const int shift = x % 2 * 4;
        const int write = byte(reg::bitplanes) % 16;
        const int value = (second ? pair / 16 : pair % 16) & write & byte(reg::bitplanes) / 16;
        const int address = reg::screen + y * 64 + x / 2;
        m_memory.poke(address, (m_memory.peek(address) & ~(write << shift)) | value << shift);
    }

    Memory& m_memory;
    Memory m_before;
};

} // namespace console
