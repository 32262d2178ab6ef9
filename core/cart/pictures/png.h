#pragma once

#include "cart/model/cart.h"

#include <string>
#include <string_view>
#include <vector>

namespace cart {

struct Rgba {
    uint8_t red = 0, green = 0, blue = 0, alpha = 0;

    static constexpr Rgba opaque(uint32_t rgb) {
        return {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb), 0xff};
    }
    constexpr uint32_t rgb() const { return red << 16 | green << 8 | blue; }
};

struct Image {
    int width = 0, height = 0;
    /// Row by row, not premultiplied.
    std::vector<Rgba> pixels;
};

constexpr std::string_view pngSignature = "\x89PNG";
constexpr int maxImageSide = 4096;

/// The stored values of any kind of PNG, with no gamma or colour profile applied. Throws cart::Error, naming `file`,
/// if it is damaged, or wider or higher than maxImageSide.
Image decodePng(std::string_view bytes, const std::string& file);

/// RGB if every pixel is opaque, else RGBA.
std::string encodePng(const Image& image);

/// Each pixel becomes a square of `scale` pixels a side.
std::string encodePng(const Picture& picture, int scale = 1);

} // namespace cart
