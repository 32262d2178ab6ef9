#pragma once

#include "assets/worlds/kinds.h"
#include "cart/model/message.h"
#include "cart/pictures/pictures.h"

#include <bitset>
#include <memory>

namespace assets {

using SharedText = std::shared_ptr<const std::string>;
/// Gives the text of a file, by its path from the cart's folder. While that is unchanged, it should give the same
/// pointer. Throws cart::Error.
using TextReader = std::function<SharedText(const std::string& path)>;

/// In the pixels of a level.
struct EntityBox {
    double x = 0, y = 0, width = 0, height = 0;

    bool operator==(const EntityBox&) const = default;
};

struct Entity {
    int id = 0;
    std::string kind;
    EntityBox box;
    /// Set if it is a tile of the sheet. Otherwise it looks like its kind.
    std::optional<int> sprite{};
    /// Those that were set for it, and those that it has from its tile or its template.
    FieldValues values{}, inherited{};
    /// Where in its box Tiled's x and y are, from 0 to 1.
    FieldPoint anchor{};
};

struct LevelLayer {
    /// Its name as one in Lua, by which the levels of a world share it.
    std::string key;
    cart::Bitmap tiles;
    bool isVisible = true, isLocked = false;
    double opacity = 1;
    /// The indexes of the cells whose tiles a cart's map cannot hold. Those are unflipped, or empty.
    std::vector<int> flipped{}, foreign{};
};

/// The numbers that a map gives to the tiles of one tileset.
struct TileRange {
    /// 0 if it does not have that tileset.
    uint32_t first = 0, end = 0;
};

/// One .tmx file, as far as a game can use it. It never changes.
struct Level {
    static constexpr size_t mostEntities = 4000;

    std::string path;
    SharedText text;
    int width = 0, height = 0;
    /// From back to front.
    std::vector<LevelLayer> layers;
    std::vector<Entity> entities;
    bool showsEntities = true, locksEntities = false;
    FieldValues values;
    /// Those of the tiles in its tilesets.
    std::vector<EntityKind> kinds;
    /// About what is kept in the file, but means nothing to the game. Those about cells come from the layers.
    std::vector<cart::Message> remarks;
    TileRange sheet, ownKinds;
    /// A number after those of all its tilesets.
    uint32_t nextTileId = 1;
    /// The tilesets and templates that it was read with. Null for one that could not be read.
    std::map<std::string, SharedText> parts;

    /// `kindsPath` is that of the world's own tileset, if it has one. Throws cart::Error.
    static Level read(const std::string& path, const TextReader& reader, const std::string& kindsPath = {});
    /// These two give null if there is none.
    const LevelLayer* layer(std::string_view key) const;
    const Entity* entity(int id) const;
    /// Those of its tiles, and of the entities that are tiles. Sprite 0 is none.
    std::bitset<cart::spriteCount> sprites() const;
};

/// Those of a map's tile layers, which all differ.
std::vector<std::string> layerKeys(const std::vector<tiled::PlacedLayer>& layers);
/// About the cells of that layer which the game does not get as they are.
std::vector<cart::Message> remarksOnCells(const Level& level, const LevelLayer& layer);
/// By how much PICO-8 has no room for a level with that many layers; or nothing, if it has.
std::optional<cart::Message> excessOf(tiled::MapSize size, size_t layers);

} // namespace assets
