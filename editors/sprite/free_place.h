#pragma once

#include "canvas/context.h"
#include "sprite/sprite_uses.h"

namespace sprite {

/// Those that are blank, in no use, and not needed by the map.
Sprites freeSprites(const canvas::ArtContext& context);
/// The first block of that size, going on in steps of it, whose sprites are blank and in no use. Null if there is none.
QRect freePlaceAfter(const canvas::ArtContext& context, const QRect& block);

/// With the pixels and flags of one block in the other too.
cart::Data withBlockCopied(const cart::Data& data, const QRect& from, const QRect& to);

} // namespace sprite
