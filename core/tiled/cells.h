#pragma once

#include "tiled/xml.h"

#include <cstdint>

namespace tiled {

/// Tiled's number for the tile in each cell, row by row. 0 is no tile.
using TileIds = std::vector<uint32_t>;
/// These bits of one flip and turn the tile.
constexpr uint32_t flipBits = 0xf0000000;

/// Of a tile layer, in any of Tiled's encodings. Throws cart::Error unless it has just `count` cells.
TileIds idsOf(const XmlElement& layer, size_t count, const std::string& file);
/// In the encoding that it has. If it has as many cells already, only those that differ are spelled anew.
void setIds(XmlElement& layer, const TileIds& ids, int width);

} // namespace tiled
