#pragma once

#include "canvas/surface.h"

namespace map {

/// A map for Tiled with one layer, whose tileset is the picture of the sheet in the file `sheetName`.
std::string toTmx(const canvas::Block& tiles, const QString& sheetName);

} // namespace map
