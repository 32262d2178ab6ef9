#pragma once

#include "debug/location.h"
#include "past/search.h"

#include <bitset>

namespace past {

/// Of the display, row by row.
using PixelSet = std::bitset<cart::layout::side * cart::layout::side>;

/// Who drew what in one frame.
struct Scene {
    /// A call in the code that draws, itself or by way of others.
    struct Call {
        debug::Site site;
        /// The last name of what it calls, as UTF-8.
        std::string callee;
        PixelSet pixels;
    };
    /// The table that a drawing call was about.
    struct Thing {
        debug::Serial table;
        /// How many pixels a step of its `x` and `y` is. 0 if they do not tell where it is drawn.
        int scale = 0;
        PixelSet pixels;
    };

    std::vector<Call> calls;
    /// Their pixels are those that they drew last.
    std::vector<Thing> things;

    /// Null if it is the background's.
    const Thing* thingAt(int x, int y) const;
};

/// Of frameAround(), up to the present.
Scene sceneOf(replay::Timeline& timeline, Moment present);

} // namespace past
