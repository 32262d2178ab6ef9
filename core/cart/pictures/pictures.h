#pragma once

#include "cart/pictures/png.h"

#include <optional>

/// The sprite sheet and the map, as they lie in a cart's data.
namespace cart {

constexpr int spriteSide = 8;
constexpr int spritesPerRow = layout::side / spriteSide;
constexpr int spriteCount = spritesPerRow * spritesPerRow;
constexpr int mapWidth = 128;
constexpr int mapHeight = 64;
/// From this row on, the map is the same bytes as sprites 128-255.
constexpr int firstSharedRow = 32;

/// A rectangle of colours, or of tiles, row by row.
struct Bitmap {
    int width = 0, height = 0;
    std::vector<uint8_t> values;

    Bitmap() = default;
    Bitmap(int columns, int rows, uint8_t value = 0) : width(columns), height(rows), values(columns * rows, value) {}

    uint8_t at(int x, int y) const { return values[y * width + x]; }
    uint8_t& at(int x, int y) { return values[y * width + x]; }
    bool operator==(const Bitmap&) const = default;
};

constexpr uint8_t sheetPixel(const Data& data, int x, int y) {
    return data[layout::sheet + (y * layout::side + x) / 2] >> (x % 2 * 4) & 0xf;
}

constexpr void setSheetPixel(Data& data, int x, int y, uint8_t colour) {
    uint8_t& pair = data[layout::sheet + (y * layout::side + x) / 2];
    pair = x % 2 ? (pair & 0x0f) | colour << 4 : (pair & 0xf0) | (colour & 0xf);
}

constexpr int mapAddress(int x, int y) {
    return (y < firstSharedRow ? layout::map : layout::sharedMap) + y % firstSharedRow * mapWidth + x;
}

/// As map() draws it on black: tile 0 is empty.
constexpr uint8_t tilePixel(const Data& data, int tile, int x, int y) {
    return tile ? sheetPixel(data, tile % spritesPerRow * spriteSide + x, tile / spritesPerRow * spriteSide + y) : 0;
}

Bitmap sheetBitmap(const Data& data);
Bitmap mapTiles(const Data& data);
Bitmap pixelsOfTiles(const Bitmap& tiles, const Data& data);

/// Each pixel becomes a square of `scale` pixels a side.
std::string encodePng(const Bitmap& colours, int scale = 1);

/// PICO-8's clipboard text for pixels.
std::string toGfxText(const Bitmap& colours);
/// Empty if `text` has no [gfx] tag. Throws cart::Error if what follows the tag is damaged.
std::optional<Bitmap> fromGfxText(std::string_view text);

} // namespace cart
