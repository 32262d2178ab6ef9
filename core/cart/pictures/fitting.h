#pragma once

#include "cart/pictures/colour_fit.h"

namespace cart {

/// 0xRRGGBB of the 16 colours that are not hidden.
std::vector<uint32_t> standardColours();

/// How a picture of any size and colours becomes part of the sheet or the label.
struct Fitting {
    int left = 0, top = 0;
    int shrink = 1;
    /// 0xRRGGBB.
    std::vector<uint32_t> colours = standardColours();
    Dithering dithering = Dithering::None;
    /// Otherwise transparent pixels become `clear`.
    bool keepsBeneath = false;
    uint8_t clear = 0;

    /// The part of an image, already shrunk, that lands inside 128x128 pixels.
    Image cropped(const Image& small) const;
    /// `beneath` with that image on it.
    Bitmap applied(const Image& small, Bitmap beneath) const;
    /// An image of at most 128x128 pixels, with nothing beneath it.
    Bitmap alone(const Image& small) const;
};

} // namespace cart
