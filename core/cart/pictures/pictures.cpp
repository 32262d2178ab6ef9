#include "cart/pictures/pictures.h"

#include "cart/model/error.h"
#include "cart/model/palette.h"
#include "cart/model/tagged_text.h"

#include <algorithm>

namespace cart {

Bitmap sheetBitmap(const Data& data) {
    Bitmap sheet(layout::side, layout::side);
    for (int y = 0; y < sheet.height; ++y)
        for (int x = 0; x < sheet.width; ++x)
            sheet.at(x, y) = sheetPixel(data, x, y);
    return sheet;
}

Bitmap mapTiles(const Data& data) {
    Bitmap tiles(mapWidth, mapHeight);
    for (int y = 0; y < tiles.height; ++y)
        std::copy_n(&data[mapAddress(0, y)], mapWidth, &tiles.at(0, y));
    return tiles;
}

Bitmap pixelsOfTiles(const Bitmap& tiles, const Data& data) {
    Bitmap pixels(tiles.width * spriteSide, tiles.height * spriteSide);
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; ++x)
            pixels.at(x, y) = tilePixel(data, tiles.at(x / spriteSide, y / spriteSide), x % spriteSide, y % spriteSide);
    return pixels;
}

std::string encodePng(const Bitmap& colours, int scale) {
    Image image{colours.width * scale, colours.height * scale, {}};
    image.pixels.reserve(image.width * image.height);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.pixels.push_back(Rgba::opaque(palette[colours.at(x / scale, y / scale) % palette.size()]));
    return encodePng(image);
}

std::string toGfxText(const Bitmap& colours) {
    std::vector<uint8_t> digits;
    for (const int side : {colours.width, colours.height})
        digits.insert(digits.end(), {static_cast<uint8_t>(side / 16), static_cast<uint8_t>(side % 16)});
    std::ranges::copy(colours.values, std::back_inserter(digits));
    return taggedText(digits, "gfx");
}

std::optional<Bitmap> fromGfxText(std::string_view text) {
    const std::optional<std::vector<uint8_t>> found = taggedDigits(text, "gfx");
    if (!found)
        return {};
    const std::vector<uint8_t>& digits = *found;
    if (digits.size() < 4)
        throw Error(Message::tr("the [%1] text is cut short").arg("gfx"));

    Bitmap colours(digits[0] * 16 + digits[1], digits[2] * 16 + digits[3]);
    if (colours.values.empty() || std::max(colours.width, colours.height) > layout::side)
        throw Error(Message::tr("the [gfx] text says %1x%2 pixels; a side must be from 1 to 128")
                        .arg(colours.width)
                        .arg(colours.height));
    if (digits.size() - 4 != colours.values.size())
        throw Error(Message::tr("the [gfx] text says %1x%2 pixels, but holds %3")
                        .arg(colours.width)
                        .arg(colours.height)
                        .arg(digits.size() - 4));
    colours.values.assign(digits.begin() + 4, digits.end());
    return colours;
}

} // namespace cart
