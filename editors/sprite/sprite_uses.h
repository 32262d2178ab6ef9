#pragma once

#include "cart/pictures/pictures.h"
#include "lang/analysis/analysis.h"

#include <QString>
#include <bitset>

namespace canvas {
struct ArtContext;
}

namespace sprite {

using Sprites = std::bitset<cart::spriteCount>;

/// A call of spr, sspr, mset, fget or fset, or a comparison with mget.
struct SpriteUse {
    lang::Position position;
    /// As UTF-8, cut short.
    std::string text;
    Sprites sprites;
    /// Whether the numbers stand in the call. Otherwise they were traced through variables and arithmetic.
    bool isLiteral = false;
};

struct SpriteUses {
    std::vector<SpriteUse> uses;
    /// Drawing calls that may also draw sprites that could not be traced.
    int untraced = 0;
};

SpriteUses findSpriteUses(const lang::Analysis& analysis);

/// By the map, the code, an animation or a name.
Sprites spritesInUse(const canvas::ArtContext& context);

/// Such as "1–3, 7". A long list is cut short.
QString rangesOf(const Sprites& sprites);

} // namespace sprite
