#include "sprite/ramp.h"

#include <QColor>

#include <algorithm>

namespace sprite {
namespace {

/// For each of the console's 32. Each chain ends in black or in white.
constexpr std::array<uint8_t, 32> darker{0, 0, 1,  1,  2,  1,  13, 6,  2, 4, 9,  3, 13, 5,  8,  4,
                                         0, 0, 16, 17, 18, 18, 5,  10, 2, 4, 27, 3, 1,  18, 24, 30};
constexpr std::array<uint8_t, 32> lighter{1,  13, 8,  11, 9, 13, 7, 7, 14, 10, 7,  10, 6,  6,  15, 7,
                                          21, 1,  29, 3,  4, 5,  6, 7, 8,  9,  23, 11, 12, 13, 31, 15};

uint8_t naturalStep(uint8_t colour, std::span<const uint8_t> shown, bool lightens, int empty) {
    const auto& next = lightens ? lighter : darker;
    for (uint8_t seen = shown[colour]; next[seen] != seen;) {
        seen = next[seen];
        const auto found = std::ranges::find(shown, seen) - shown.begin();
        if (found < std::ssize(shown) && found != empty)
            return static_cast<uint8_t>(found);
    }
    return colour;
}

} // namespace

std::vector<uint8_t> shadingOf(const Ramp& ramp, std::span<const uint8_t> shown, bool lightens, int empty) {
    Ramp steps = ramp;
    std::erase(steps, empty);
    if (!lightens)
        std::ranges::reverse(steps);
    std::vector<uint8_t> shading(shown.size());
    for (size_t colour = 0; colour < shown.size(); ++colour)
        shading[colour] =
            ramp.empty() && std::cmp_not_equal(colour, empty) ? naturalStep(colour, shown, lightens, empty) : colour;
    for (size_t step = 1; step < steps.size(); ++step)
        shading[steps[step - 1]] = steps[step];
    return shading;
}

Ramp toggled(Ramp ramp, uint8_t colour, std::span<const uint8_t> shown) {
    if (std::erase(ramp, colour) == 0)
        ramp.push_back(colour);
    std::ranges::stable_sort(ramp, {}, [&](uint8_t each) { return qGray(cart::palette[shown[each]]); });
    return ramp;
}

} // namespace sprite
