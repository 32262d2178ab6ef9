#pragma once

#include "document/document.h"
#include "sprite/sprite_uses.h"

namespace sprite {

/// The sprites of a level or of a kind of entity, in a world of the cart.
struct WorldUse {
    QString name;
    /// That of the level. Empty for a kind.
    QString file;
    /// That of the world's note.
    std::string key;
    Sprites sprites;
};

std::vector<WorldUse> worldUses(const document::Document& document);

} // namespace sprite
