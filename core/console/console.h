#pragma once

#include "cart/model/cart.h"
#include "cart/model/fixed.h"
#include "console/input.h"
#include "console/memory.h"

#include <type_traits>

namespace console {

constexpr int buttonCount = 8;
constexpr int defaultTlinePrecision = 13;

/// The whole state of picture and input, as one value: a snapshot is its bytes.
struct Console {
    Memory memory;
    /// How many low bits of a tline coordinate lie below one pixel of the sheet.
    int tlinePrecision = defaultTlinePrecision;
    /// For how many frames each player has held each button; 1 in the frame of the press.
    std::array<std::array<int32_t, buttonCount>, playerCount> heldFrames{};

    /// Switches on: all is cleared, then as restart(), with the generator as after srand(seed).
    void boot(const cart::Data& data, cart::fixed::Raw seed);
    /// What run() and load() do: the cart's data and the registers start afresh. The rest of memory stays.
    void restart(const cart::Data& data);
    /// What reset() does. The fresh random seed comes from the old generator, so that runs repeat.
    void reset();

    /// The three parts of pal().
    void resetDrawPalette();
    void resetDisplayPalette();
    void resetSecondaryPalette();
};

static_assert(std::is_trivially_copyable_v<Console>);

} // namespace console
