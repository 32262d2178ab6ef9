#pragma once

#include "cart/pictures/pictures.h"

#include <bitset>

namespace assets {

/// A picture as sprites and a part of the map.
struct TileCut {
    /// With those in it, unless sprites are missing.
    cart::Data data{};
    /// In cells.
    int columns = 0, rows = 0;
    /// Different tiles: those that the sheet had, those that it gets, and those that it has no room for.
    int reused = 0, added = 0, missing = 0;
    /// Cells of the map that held another tile, and sprites whose bytes the map takes.
    int coveredCells = 0, coveredSprites = 0;
};

/// Tiles that are alike become one sprite, and blank ones none. New ones go to `freeSprites`. What lies beyond the
/// map's edge, with the picture's corner at that cell, is left out.
TileCut cutIntoTiles(const cart::Bitmap& picture, const cart::Data& data, std::bitset<cart::spriteCount> freeSprites,
                     int left, int top);

} // namespace assets
