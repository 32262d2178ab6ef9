#pragma once

#include "lang/analysis/analysis.h"

#include <span>

namespace lang {

/// Changes the numerals that surely mean a sprite, for sprites that get the `numbers` at their old ones. Those are the
/// numerals that are given to a built-in as a sprite or compared with a tile, at once or by way of a name or a list
/// that serves for nothing else. One that stands for a block is changed only if all of that moves together.
std::vector<TextEdit> renumberSprites(const Analysis& analysis, std::span<const uint8_t, 256> numbers);

} // namespace lang
