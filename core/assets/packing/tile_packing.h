#pragma once

#include "assets/packing/packing.h"

#include <optional>

/// Each cell is first guessed to be what followed the same four neighbours before. If it is not, it is a row of
/// questions, "is it this tile?", whose odds are learnt from the cells left and above.
namespace assets {

/// From 1 to 32,768 cells, in rows of that width. Empty if unpacking would take two seconds or more.
std::optional<PackedBlock> packTiles(std::string_view cells, int width);
/// The same for the quick decoder.
PackedBlock packTilesQuickly(std::string_view cells);
/// `unpack_tiles(bytes, address)`.
std::string_view tileDecoder();

} // namespace assets
