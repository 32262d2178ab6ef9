#pragma once

#include "cart/model/cart.h"
#include "console/canvas.h"

#include <span>

namespace replay {

/// In a picture of ghosts, a pixel that has none.
constexpr uint8_t noGhost = 255;

/// Whatever moves in some frames, where it was in the game's world.
class Ghosts {
public:
    struct Shot {
        cart::Picture picture{};
        /// Of the screen's top left corner.
        console::Point camera{};
    };

    /// What a place shows most often is taken for the background. So is scenery that scrolls more slowly, and what
    /// moves but is larger than three sprites, or is one of a crowd of specks.
    explicit Ghosts(std::span<const Shot> shots);

    cart::Picture seenFrom(console::Point camera) const;

private:
    struct Speck {
        console::Point place;
        uint8_t colour;
    };

    /// The later cover the earlier.
    std::vector<Speck> m_specks;
};

} // namespace replay
