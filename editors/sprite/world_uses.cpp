#include "sprite/world_uses.h"

#include "canvas/surface.h"
#include "document/open_cart.h"

#include <QFileInfo>

namespace sprite {

std::vector<WorldUse> worldUses(const document::Document& document) {
    document::CartAssets& assets = document.openCart().assets();
    std::vector<WorldUse> uses;
    for (const auto& [key, world] : assets.worlds()) {
        for (const assets::EntityKind& kind : world->kinds) {
            const QRect pixels(canvas::placeOf(kind.sprite) * cart::spriteSide, QSize(kind.width, kind.height));
            Sprites sprites;
            for (const uint8_t sprite :
                 canvas::numbersOf(canvas::spritesOf(pixels & canvas::extentOf(canvas::Surface::Sheet))))
                sprites[sprite] = kind.sprite != 0;
            uses.push_back({QString::fromStdString(kind.name), {}, key, sprites});
        }
        for (const assets::WorldLevel& entry : world->levels) {
            if (entry.level)
                uses.push_back({QString::fromStdString(entry.name), QFileInfo(assets.pathOf(entry.path)).filePath(),
                                key, entry.level->sprites()});
        }
    }
    return uses;
}

} // namespace sprite
