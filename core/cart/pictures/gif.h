#pragma once

#include "cart/model/cart.h"

#include <functional>
#include <span>
#include <string>

namespace cart {

/// A GIF that loops, at 30 frames a second. Each pixel becomes a square of `scale` pixels a side.
/// `goesOn` is told how many frames are done, and ends the GIF there by returning false.
std::string encodeGif(std::span<const Picture> frames, int scale, const std::function<bool(size_t)>& goesOn = {});

} // namespace cart
