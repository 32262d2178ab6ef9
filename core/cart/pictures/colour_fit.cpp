#include "cart/pictures/colour_fit.h"

#include <algorithm>
#include <numeric>

namespace cart {
namespace {

using Channels = std::array<int, 3>;

constexpr std::array<int, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

Channels channelsOf(uint32_t rgb) {
    const Rgba colour = Rgba::opaque(rgb);
    return {colour.red, colour.green, colour.blue};
}

/// The eye is keenest in green.
uint8_t nearest(const Channels& wanted, std::span<const uint32_t> colours) {
    const auto distance = [&](uint32_t rgb) {
        constexpr Channels weights{3, 4, 2};
        const Channels offered = channelsOf(rgb);
        int sum = 0;
        for (size_t i = 0; i < wanted.size(); ++i)
            sum += weights[i] * (wanted[i] - offered[i]) * (wanted[i] - offered[i]);
        return sum;
    };
    return std::ranges::min_element(colours, {}, distance) - colours.begin();
}

/// The side of the largest squares of one colour that the picture is tiled with.
int pixelSize(const Image& image) {
    const auto differ = [&](int a, int b) {
        return image.pixels[a].rgb() != image.pixels[b].rgb() || image.pixels[a].alpha != image.pixels[b].alpha;
    };
    int size = std::gcd(image.width, image.height);
    for (int y = 0; y < image.height && size > 1; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int index = y * image.width + x;
            if (x > 0 && differ(index, index - 1))
                size = std::gcd(size, x);
            if (y > 0 && differ(index, index - image.width))
                size = std::gcd(size, y);
        }
    }
    return size;
}

Rgba meanOf(const Image& image, int left, int top, int side) {
    int64_t red = 0;
    int64_t green = 0;
    int64_t blue = 0;
    int64_t alpha = 0;
    int64_t count = 0;
    for (int y = top; y < std::min(top + side, image.height); ++y) {
        for (int x = left; x < std::min(left + side, image.width); ++x) {
            const Rgba pixel = image.pixels[y * image.width + x];
            red += pixel.red * pixel.alpha;
            green += pixel.green * pixel.alpha;
            blue += pixel.blue * pixel.alpha;
            alpha += pixel.alpha;
            ++count;
        }
    }
    if (alpha == 0)
        return {};
    return {static_cast<uint8_t>(red / alpha), static_cast<uint8_t>(green / alpha), static_cast<uint8_t>(blue / alpha),
            static_cast<uint8_t>(alpha / count)};
}

} // namespace

int suggestedShrink(const Image& image) {
    const int least = (std::max(image.width, image.height) + layout::side - 1) / layout::side;
    if (least <= 1)
        return 1;
    const int size = pixelSize(image);
    for (int divisor = least; divisor <= size; ++divisor) {
        if (size % divisor == 0)
            return divisor;
    }
    return least;
}

Image shrunk(const Image& image, int divisor) {
    Image small{(image.width + divisor - 1) / divisor, (image.height + divisor - 1) / divisor, {}};
    for (int y = 0; y < small.height; ++y)
        for (int x = 0; x < small.width; ++x)
            small.pixels.push_back(meanOf(image, x * divisor, y * divisor, divisor));
    return small;
}

Bitmap fitColours(const Image& image, std::span<const uint32_t> colours, Dithering dithering) {
    Bitmap fitted(image.width, image.height, clearPixel);
    // Floyd and Steinberg's errors in sixteenths, with a margin to the sides and below.
    const int stride = image.width + 2;
    std::vector<Channels> errors(stride * (image.height + 1));
    for (int index = 0; index < image.width * image.height; ++index) {
        const Rgba pixel = image.pixels[index];
        if (pixel.alpha < 0x80)
            continue;
        const int x = index % image.width;
        const int y = index / image.width;
        Channels wanted = channelsOf(pixel.rgb());
        Channels* const error = &errors[y * stride + x + 1];
        if (dithering != Dithering::None && std::ranges::find(colours, pixel.rgb()) == colours.end()) {
            for (size_t i = 0; i < wanted.size(); ++i) {
                const int push = dithering == Dithering::Ordered ? bayer[y % 4 * 4 + x % 4] * 4 - 30 : (*error)[i] / 16;
                wanted[i] = std::clamp(wanted[i] + push, 0, 255);
            }
        }
        fitted.values[index] = nearest(wanted, colours);
        const Channels got = channelsOf(colours[fitted.values[index]]);
        for (size_t i = 0; i < wanted.size(); ++i) {
            for (const auto& [offset, share] : {std::pair(1, 7), {stride - 1, 3}, {stride, 5}, {stride + 1, 1}})
                error[offset][i] += (wanted[i] - got[i]) * share;
        }
    }
    return fitted;
}

} // namespace cart
