#include "assets/building/tiles.h"

#include <map>
#include <set>

namespace assets {
namespace {

using cart::spriteSide;
using cart::spritesPerRow;
using Tile = std::array<uint8_t, size_t{spriteSide} * spriteSide>;

Tile tileAt(const cart::Bitmap& picture, int column, int row) {
    Tile tile{};
    for (int y = 0; y < std::min(spriteSide, picture.height - row * spriteSide); ++y)
        for (int x = 0; x < std::min(spriteSide, picture.width - column * spriteSide); ++x)
            tile[y * spriteSide + x] = picture.at(column * spriteSide + x, row * spriteSide + y);
    return tile;
}

/// The sprite whose pixels are the same byte as a cell of the map's lower half.
int spriteUnder(int address) {
    return address / 64 / spriteSide * spritesPerRow + address % 64 / 4;
}

} // namespace

TileCut cutIntoTiles(const cart::Bitmap& picture, const cart::Data& data, std::bitset<cart::spriteCount> freeSprites,
                     int left, int top) {
    TileCut cut{data, std::min((picture.width + spriteSide - 1) / spriteSide, cart::mapWidth - left),
                std::min((picture.height + spriteSide - 1) / spriteSide, cart::mapHeight - top)};
    std::bitset<cart::spriteCount> underMap;
    for (int y = std::max(top, cart::firstSharedRow); y < top + cut.rows; ++y)
        for (int x = left; x < left + cut.columns; ++x)
            underMap.set(spriteUnder(cart::mapAddress(x, y)));
    cut.coveredSprites = static_cast<int>((underMap & ~freeSprites).count());
    freeSprites &= ~underMap;

    const cart::Bitmap sheet = cart::sheetBitmap(data);
    std::map<Tile, int> sprites{{Tile(), 0}};
    // Tile 0 is never drawn.
    for (int sprite = 1; sprite < cart::spriteCount; ++sprite) {
        if (!underMap[sprite])
            sprites.try_emplace(tileAt(sheet, sprite % spritesPerRow, sprite / spritesPerRow), sprite);
    }
    std::set<Tile> seen{Tile()};
    int next = 1;
    for (int cell = 0; cell < cut.columns * cut.rows; ++cell) {
        const Tile tile = tileAt(picture, cell % cut.columns, cell / cut.columns);
        const auto [entry, isNew] = sprites.try_emplace(tile, 0);
        cut.reused += seen.insert(tile).second && !isNew ? 1 : 0;
        while (isNew && next < cart::spriteCount && !freeSprites[next])
            ++next;
        if (isNew && next == cart::spriteCount) {
            ++cut.missing;
        } else if (isNew) {
            ++cut.added;
            entry->second = next++;
            for (int pixel = 0; pixel < std::ssize(tile); ++pixel)
                cart::setSheetPixel(cut.data, entry->second % spritesPerRow * spriteSide + pixel % spriteSide,
                                    entry->second / spritesPerRow * spriteSide + pixel / spriteSide, tile[pixel]);
        }
        uint8_t& held = cut.data[cart::mapAddress(left + cell % cut.columns, top + cell / cut.columns)];
        cut.coveredCells += held != 0 && held != entry->second ? 1 : 0;
        held = entry->second;
    }
    if (cut.missing > 0)
        cut.data = data;
    return cut;
}

} // namespace assets
