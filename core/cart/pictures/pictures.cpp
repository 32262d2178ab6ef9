#include "cart/pictures/pictures.h"

#include "cart/model/error.h"
#include "cart/model/palette.h"

#include <algorithm>
#include <cctype>

namespace cart {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view gfxStart = "[gfx]";
constexpr std::string_view gfxEnd = "[/gfx]";

size_t findTag(std::string_view text, std::string_view tag) {
    const auto found = std::ranges::search(text, tag, {}, [](unsigned char c) { return std::tolower(c); });
    return found.empty() ? std::string_view::npos : found.begin() - text.begin();
}

/// Forums and mail break long lines, so blanks are skipped.
std::vector<uint8_t> digitsOf(std::string_view text) {
    std::vector<uint8_t> digits;
    for (const unsigned char c : text) {
        if (std::isspace(c))
            continue;
        const size_t digit = hexDigits.find(static_cast<char>(std::tolower(c)));
        if (digit == std::string_view::npos)
            throw Error(Message::tr("the [gfx] text holds something other than hex digits"));
        digits.push_back(digit);
    }
    return digits;
}

} // namespace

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
    std::string text(gfxStart);
    for (const int length : {colours.width, colours.height})
        text += {hexDigits[length / 16], hexDigits[length % 16]};
    for (const uint8_t colour : colours.values)
        text += hexDigits[colour % 16];
    return text.append(gfxEnd);
}

std::optional<Bitmap> fromGfxText(std::string_view text) {
    const size_t start = findTag(text, gfxStart);
    if (start == std::string_view::npos)
        return {};
    text.remove_prefix(start + gfxStart.size());
    const size_t end = findTag(text, gfxEnd);
    const std::vector<uint8_t> digits = digitsOf(text.substr(0, end));
    if (end == std::string_view::npos || digits.size() < 4)
        throw Error(Message::tr("the [gfx] text is cut short"));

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
