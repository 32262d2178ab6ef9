#pragma once

#include "cart/cart.h"

#include <span>

namespace replay {

/// In a picture of ghosts, a pixel that has none.
constexpr uint8_t noGhost = 255;

/// Whatever moves in the frames, all in one picture. What each pixel shows most often is taken for the background.
cart::Picture ghostsOf(std::span<const cart::Picture> frames);

} // namespace replay
