#include "cart/model/palette.h"

#include <algorithm>
#include <span>

namespace cart {

int colourDistance(uint32_t a, uint32_t b) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
        const int difference = static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
        sum += difference * difference;
    }
    return sum;
}

uint8_t nearestColour(uint32_t rgb, int count) {
    const auto distance = [rgb](uint32_t colour) { return colourDistance(rgb, colour); };
    const auto colours = std::span(palette).first(count);
    return static_cast<uint8_t>(std::ranges::min_element(colours, {}, distance) - colours.begin());
}

std::vector<ColourTable> fadeTowards(const ColourTable& from, uint8_t target, int steps, int count) {
    std::vector<ColourTable> tables(steps, from);
    for (int step = 1; step < steps; ++step) {
        for (uint8_t& colour : tables[step]) {
            uint32_t mixed = 0;
            for (const int shift : {0, 8, 16}) {
                const int start = palette[colour] >> shift & 255;
                const int end = palette[target] >> shift & 255;
                mixed |= (start + (end - start) * step / (steps - 1)) << shift;
            }
            colour = nearestColour(mixed, count);
        }
    }
    return tables;
}

} // namespace cart
