#pragma once

#include "cart/pictures/pictures.h"
#include "document/document.h"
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

/// The cells of the cart's tables that hold a sprite.
std::vector<document::TableUse> tableUses(const document::Document& document);

/// By the map, the code, a world, a table, an animation or a name. The second reads the code on the spot.
Sprites spritesInUse(const canvas::ArtContext& context, const SpriteUses& code);
Sprites spritesInUse(const canvas::ArtContext& context);

/// Such as "1–3, 7". A long list is cut short.
QString rangesOf(const Sprites& sprites);

} // namespace sprite
