#pragma once

#include "canvas/surface.h"

#include <QString>

/// Tiled's map format. Tile n is Tiled's n+1, and tile 0 is no tile.
namespace map {

/// One layer, whose tileset is the picture of the sheet in the file `sheetName`.
std::string toTmx(const canvas::Block& tiles, const QString& sheetName);

/// The visible tile layers, each over the one before. Throws cart::Error, naming `file`, if they do not fit a cart.
canvas::Block fromTmx(std::string_view text, const std::string& file);

} // namespace map
