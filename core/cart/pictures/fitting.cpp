#include "cart/pictures/fitting.h"

#include "cart/model/palette.h"

#include <algorithm>

namespace cart {

std::vector<uint32_t> standardColours() {
    return {palette.begin(), palette.begin() + 16};
}

Image Fitting::cropped(const Image& small) const {
    Image part{std::min(small.width, layout::side - left), std::min(small.height, layout::side - top), {}};
    for (int y = 0; y < part.height; ++y)
        std::copy_n(&small.pixels[y * small.width], part.width, std::back_inserter(part.pixels));
    return part;
}

Bitmap Fitting::applied(const Image& small, Bitmap beneath) const {
    const Bitmap fitted = fitColours(cropped(small), colours, dithering);
    for (int y = 0; y < fitted.height; ++y) {
        for (int x = 0; x < fitted.width; ++x) {
            const bool isClear = fitted.at(x, y) == clearPixel;
            if (!isClear || !keepsBeneath)
                beneath.at(left + x, top + y) = isClear ? clear : fitted.at(x, y);
        }
    }
    return beneath;
}

Bitmap Fitting::alone(const Image& small) const {
    Bitmap fitted = fitColours(small, colours, dithering);
    std::ranges::replace(fitted.values, clearPixel, clear);
    return fitted;
}

} // namespace cart
