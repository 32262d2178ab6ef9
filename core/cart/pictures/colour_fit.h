#pragma once

#include "cart/pictures/pictures.h"

#include <span>

/// Turns any picture into the console's colours.
namespace cart {

enum class Dithering { None, Ordered, Diffused };

/// Stands in a fitted picture for a pixel that was mostly transparent.
constexpr uint8_t clearPixel = 0xff;

/// The least divisor that makes the picture fit in 128x128 pixels; or, for larger pixel art that was only scaled up,
/// the one that undoes that.
int suggestedShrink(const Image& image);

/// Each square of `divisor` pixels a side becomes its mean.
Image shrunk(const Image& image, int divisor);

/// Indexes into `colours`, which are 0xRRGGBB. A pixel that has one of them exactly is never dithered.
Bitmap fitColours(const Image& image, std::span<const uint32_t> colours, Dithering dithering);

} // namespace cart
