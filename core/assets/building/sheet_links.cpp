#include "assets/building/sheet_links.h"

#include "assets/building/checksum.h"
#include "cart/model/note_text.h"

#include <algorithm>

namespace assets {
namespace {

constexpr int animationNumbers = 64;

std::string hexOf(const std::vector<int>& bytes) {
    std::string hex;
    for (const int byte : bytes)
        hex += {"0123456789abcdef"[byte >> 4 & 15], "0123456789abcdef"[byte & 15]};
    return hex;
}

/// As the sprite editor notes one, but for the name.
std::string animationNote(const Artwork& art, const ArtAnimation& animation, const std::vector<int>& sprites) {
    return std::to_string(animation.speed) + (animation.bounces ? ":1:" : ":0:") + hexOf(animation.holds) + ';' +
           std::to_string(art.frameColumns) + ';' + std::to_string(art.frameRows) + ';' + hexOf(sprites) + ';';
}

uint32_t sumOf(const Artwork& art) {
    std::string all(reinterpret_cast<const char*>(art.image.pixels.data()),
                    art.image.pixels.size() * sizeof(cart::Rgba));
    for (const ArtAnimation& animation : art.animations)
        all += animationNote(art, animation, animation.sprites) + animation.name;
    return checksumOf(all + std::to_string(art.image.width));
}

uint32_t sumOfPlace(const cart::Data& data, const SheetLink& link) {
    std::string pixels;
    for (int y = 0; y < link.height; ++y)
        for (int x = 0; x < link.width; ++x)
            pixels += static_cast<char>(cart::sheetPixel(data, link.fitting.left + x, link.fitting.top + y));
    return checksumOf(pixels);
}

cart::Bitmap sheetWith(const cart::Data& data, const cart::Fitting& fitting, const Artwork& art) {
    return fitting.applied(cart::shrunk(art.image, fitting.shrink), cart::sheetBitmap(data));
}

/// An animation of that name is replaced.
void noteAnimation(cart::Notes& notes, const std::string& name, const std::string& note) {
    std::optional<std::string> chosen;
    for (int number = animationNumbers - 1; number >= 0; --number) {
        const std::string key = "animation." + std::to_string(number);
        const auto found = notes.find(key);
        if (found == notes.end())
            chosen = key;
        if (found != notes.end() && cart::fromNoteText(found->second).ends_with(';' + name)) {
            chosen = key;
            break;
        }
    }
    if (chosen)
        notes[*chosen] = cart::toNoteText(note + name);
}

} // namespace

bool hasChanged(const SheetLink& link, const Artwork& art) {
    return link.fileSum != sumOf(art);
}

bool wouldReplaceWork(const cart::Data& data, const SheetLink& link, const Artwork& art) {
    const bool isAsTaken = link.sheetSum == sumOfPlace(data, link);
    const cart::Bitmap after = sheetWith(data, link.fitting, art);
    for (int y = link.fitting.top; y < after.height; ++y) {
        for (int x = link.fitting.left; x < after.width; ++x) {
            const uint8_t before = cart::sheetPixel(data, x, y);
            const bool isInPlace = x < link.fitting.left + link.width && y < link.fitting.top + link.height;
            if (before != after.at(x, y) && (isInPlace ? !isAsTaken : before != 0))
                return true;
        }
    }
    return false;
}

void putOnSheet(cart::Cart& cart, const std::string& file, const cart::Fitting& fitting, const Artwork& art) {
    using cart::spriteSide;
    using cart::spritesPerRow;
    const cart::Bitmap sheet = sheetWith(cart.data, fitting, art);
    for (int y = 0; y < sheet.height; ++y)
        for (int x = 0; x < sheet.width; ++x)
            cart::setSheetPixel(cart.data, x, y, sheet.at(x, y));
    if (fitting.shrink != 1 || fitting.left % spriteSide != 0 || fitting.top % spriteSide != 0)
        return;
    for (const ArtAnimation& animation : art.animations) {
        std::vector<int> sprites;
        for (const int sprite : animation.sprites) {
            const int column = sprite % spritesPerRow + fitting.left / spriteSide;
            const int row = sprite / spritesPerRow + fitting.top / spriteSide;
            if (column + art.frameColumns <= spritesPerRow && row + art.frameRows <= spritesPerRow)
                sprites.push_back(row * spritesPerRow + column);
        }
        const std::string stem = std::filesystem::path(file).stem().string();
        if (sprites.size() == animation.sprites.size())
            noteAnimation(cart.notes, animation.name.empty() ? stem : stem + ' ' + animation.name,
                          animationNote(art, animation, sprites));
    }
}

void takeLinked(cart::Cart& cart, SheetLink link, const Artwork& art) {
    putOnSheet(cart, link.path, link.fitting, art);
    const cart::Image part = link.fitting.cropped(cart::shrunk(art.image, link.fitting.shrink));
    link.width = part.width;
    link.height = part.height;
    link.fileSum = sumOf(art);
    link.sheetSum = sumOfPlace(cart.data, link);
    cart.notes[link.key()] = link.note();
}

} // namespace assets
