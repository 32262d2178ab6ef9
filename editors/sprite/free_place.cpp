#include "sprite/free_place.h"

#include "sprite/sprite_uses.h"

namespace sprite {

using namespace canvas;

Sprites freeSprites(const ArtContext& context) {
    const DraftData sheet{context.data(), Surface::Sheet};
    // Where some shared rows are map, the blank ones may be its empty cells.
    const bool sharesWithMap = (context.memory.inDoubt() | context.memory.heldBy(Surface::Map)).any();
    const SharedMemory::Bands mapBands = sharesWithMap ? ~context.memory.heldBy(Surface::Sheet) : SharedMemory::Bands();
    // Sprite 0 is the map's empty cell.
    const Sprites used = spritesInUse(context).set(0);
    Sprites free;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        const int band = placeOf(sprite).y() - cart::spritesPerRow / 2;
        const auto [low, high] = std::ranges::minmax(sheet.read(pixelsOf({placeOf(sprite), QSize(1, 1)})).values);
        free[sprite] = !used[sprite] && (band < 0 || !mapBands[band]) && low == high &&
                       (low == 0 || low == context.colours.transparent()) &&
                       sheet.data[cart::layout::flags + sprite] == 0;
    }
    return free;
}

QRect freePlaceAfter(const ArtContext& context, const QRect& block) {
    const Sprites free = freeSprites(context);
    const auto isFree = [&](uint8_t sprite) { return free[sprite] && !block.contains(placeOf(sprite)); };
    // Those in line with the block come first, and the rows that the map may need last.
    QRect best;
    std::tuple bestRank(true, true, cart::spriteCount);
    for (int ahead = 1; ahead < cart::spriteCount; ++ahead) {
        const QRect place(placeOf((spriteAt(block.topLeft()) + ahead) % cart::spriteCount), block.size());
        const QPoint way = place.topLeft() - block.topLeft();
        const bool isShared = place.bottom() >= cart::spritesPerRow / 2 && block.bottom() < cart::spritesPerRow / 2;
        const std::tuple rank(isShared, way.x() % block.width() != 0 || way.y() % block.height() != 0, ahead);
        if (rank < bestRank && spritesOf(extentOf(Surface::Sheet)).contains(place) &&
            std::ranges::all_of(numbersOf(place), isFree))
            std::tie(best, bestRank) = std::pair(place, rank);
    }
    return best;
}

cart::Data withBlockCopied(const cart::Data& data, const QRect& from, const QRect& to) {
    DraftData sheet{data, Surface::Sheet};
    sheet.write(sheet.read(pixelsOf(from)), pixelsOf(to).topLeft());
    for (const uint8_t sprite : numbersOf(from))
        sheet.data[cart::layout::flags + spriteAt(placeOf(sprite) - from.topLeft() + to.topLeft())] =
            data[cart::layout::flags + sprite];
    return sheet.data;
}

} // namespace sprite
