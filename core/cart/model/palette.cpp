#include "cart/model/palette.h"

#include <algorithm>
#include <span>

namespace cart {

uint8_t nearestColour(uint32_t rgb, int count) {
    const auto distance = [rgb](uint32_t colour) {
        int sum = 0;
        for (const int shift : {0, 8, 16}) {
            const int difference = static_cast<uint8_t>(rgb >> shift) - static_cast<uint8_t>(colour >> shift);
            sum += difference * difference;
        }
        return sum;
    };
    const auto colours = std::span(palette).first(count);
    return static_cast<uint8_t>(std::ranges::min_element(colours, {}, distance) - colours.begin());
}

} // namespace cart
