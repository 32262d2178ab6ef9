#include "cart/pictures/picture_text.h"

#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "cart/model/palette.h"
#include "cart/pictures/fitting.h"

#include <algorithm>

namespace cart {
namespace {

constexpr std::string_view pictureHeading = "[picture]\n";
constexpr std::string_view pixelDigits = "0123456789abcdef";

} // namespace

bool isPictureFile(std::string_view bytes, const std::filesystem::path& path) {
    using namespace std::string_view_literals;
    constexpr std::string_view sizeOfCartridge = "IHDR\0\0\0\xa0\0\0\0\xcd"sv;
    return formatOf(path) == Format::Png && !isCartName(path) && bytes.substr(0, 24).find(sizeOfCartridge) != 12;
}

bool isPictureText(std::string_view text) {
    return text.starts_with(pictureHeading);
}

std::string pictureText(const Bitmap& colours) {
    std::string text(pictureHeading);
    for (int y = 0; y < colours.height; ++y) {
        for (int x = 0; x < colours.width; ++x)
            text += pixelDigits[colours.at(x, y) & 15];
        text += '\n';
    }
    return text;
}

std::optional<Bitmap> bitmapOfText(std::string_view text) {
    if (!isPictureText(text))
        return std::nullopt;
    text.remove_prefix(pictureHeading.size());
    Bitmap colours;
    for (; !text.empty(); ++colours.height) {
        const std::string_view row = withoutLineEnd(takeLine(text));
        if (colours.height > 0 && std::ssize(row) != colours.width)
            return std::nullopt;
        colours.width = static_cast<int>(row.size());
        for (const char digit : row)
            colours.values.push_back((digit >= 'a' ? digit - 'a' + 10 : digit - '0') & 15);
    }
    const bool fits = !colours.values.empty() && std::max(colours.width, colours.height) <= layout::side;
    return fits ? std::optional(std::move(colours)) : std::nullopt;
}

void requireScreenSize(const Image& image, const std::string& file) {
    if (std::max(image.width, image.height) > layout::side)
        throw Error(Message::tr("%1: the picture has %2x%3 pixels, and the most is 128x128. Shrink it, or cut it into "
                                "tiles")
                        .arg(file)
                        .arg(image.width)
                        .arg(image.height));
}

std::string pictureTextOfPng(std::string_view bytes, const std::string& file) {
    const Image image = decodePng(bytes, file);
    requireScreenSize(image, file);
    return pictureText(Fitting().alone(image));
}

std::string pngOfPictureText(std::string_view text, std::string_view model, const std::string& file) {
    const std::optional<Bitmap> colours = bitmapOfText(text);
    if (!colours)
        throw Error(Message::tr("%1: the file is damaged").arg(file));
    const Image before = model.starts_with(pngSignature) ? decodePng(model, file) : Image();
    const Bitmap fitted = Fitting().alone(before);
    const bool hasClear = std::ranges::any_of(before.pixels, [](Rgba pixel) { return pixel.alpha == 0; });
    Image image{colours->width, colours->height, {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const uint8_t colour = colours->at(x, y);
            if (x < before.width && y < before.height && fitted.at(x, y) == colour)
                image.pixels.push_back(before.pixels[y * before.width + x]);
            else
                image.pixels.push_back(colour == 0 && hasClear ? Rgba() : Rgba::opaque(palette[colour]));
        }
    }
    return encodePng(image);
}

} // namespace cart
