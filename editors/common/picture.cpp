#include "common/picture.h"

#include "cart/model/palette.h"

#include <algorithm>

namespace common {

QImage toImage(const cart::Picture& picture) {
    QImage image(cart::layout::side, cart::layout::side, QImage::Format_RGB32);
    std::ranges::transform(picture, reinterpret_cast<QRgb*>(image.bits()),
                           [](uint8_t colour) { return 0xff000000 | cart::palette[colour % cart::palette.size()]; });
    return image;
}

} // namespace common
