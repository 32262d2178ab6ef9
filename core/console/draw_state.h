#pragma once

#include "cart/model/fixed.h"
#include "console/canvas.h"

namespace console {

/// Takes a colour argument as the pen, and as the fill pattern if it carries one.
inline void setPen(Memory& memory, cart::fixed::Raw colour) {
    constexpr cart::fixed::Raw hasPattern = 0x10000000;
    memory.bytes[reg::pen] = static_cast<uint8_t>(colour >> 16);
    if ((colour & hasPattern) && (memory.bytes[reg::colourFlags] & reg::colour::carriesPattern)) [[unlikely]] {
        memory.store(reg::pattern, static_cast<uint16_t>(colour));
        memory.bytes[reg::patternFlags] = colour >> 24 & 7;
    }
}

/// Whether a colour argument asks for the outside of a filled shape.
inline bool invertsFill(const Memory& memory, cart::fixed::Raw colour) {
    constexpr cart::fixed::Raw inverted = 0x18000000;
    return (colour & inverted) == inverted && (memory.bytes[reg::colourFlags] & reg::colour::mayInvert);
}

/// fillp(); returns the previous value.
cart::fixed::Raw setPattern(Memory& memory, cart::fixed::Raw pattern);

/// Each edge is limited to the screen, and with `intersect` to the current box.
void setClip(Memory& memory, Box box, bool intersect);

enum class Palette { Draw, Display, Secondary };

/// pal(colour, value, palette); returns the previous entry.
int setPaletteEntry(Memory& memory, Palette palette, int colour, int value);

/// palt(colour, transparent); returns the previous state.
bool setTransparent(Memory& memory, int colour, bool transparent);

/// palt(bits), where bit 15 is colour 0; returns the previous bits.
int setTransparency(Memory& memory, int bits);

/// Moves the text cursor and the start of its lines.
void moveCursor(Memory& memory, Point to);

} // namespace console
