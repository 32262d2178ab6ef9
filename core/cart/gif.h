#pragma once

#include "cart/cart.h"

#include <span>
#include <string>

namespace cart {

/// A GIF that loops, at 33⅓ frames a second: the nearest to 30 that the format has. Each pixel becomes a square of
/// `scale` pixels a side.
std::string encodeGif(std::span<const Picture> frames, int scale);

} // namespace cart
