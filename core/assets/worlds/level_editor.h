#pragma once

#include "assets/worlds/world.h"

namespace assets {

/// Each sprite's new number.
using SpriteNumbers = std::array<uint8_t, cart::spriteCount>;

/// Changes the text of one level, and no more of it than it must. What it cannot do throws cart::Error.
class LevelEditor {
public:
    /// The world outlives it.
    LevelEditor(const World& world, const Level& level);
    /// A new level, without layers.
    LevelEditor(const World& world, std::string path, tiled::MapSize size);

    const std::string& path() const { return m_path; }
    std::string text() const { return m_map.write(); }
    tiled::MapSize size() const { return tiled::sizeOf(m_map); }
    /// What was at the top left is then that many cells right and down.
    void resize(tiled::MapSize size, int right, int down);

    // Layers go by their keys. One that the level lacks is made, in its place among the world's.

    /// `flips` are Tiled's bits for each cell, or empty.
    void setTiles(const std::string& layer, const cart::Bitmap& tiles, const tiled::TileIds& flips = {});
    /// An empty key stands for the entities.
    void setShown(const std::string& layer, bool isShown);
    void setLocked(const std::string& layer, bool isLocked);
    /// Makes it just in front of another; or with an empty key, in front of all.
    void addLayer(const std::string& layer, const std::string& behind);
    /// These three do nothing where the level lacks a layer.
    void renameLayer(const std::string& layer, const std::string& name);
    void removeLayer(const std::string& layer);
    void swapLayers(const std::string& one, const std::string& other);

    /// Makes its tiles, and the entities that are tiles, follow sprites that have moved. `level` is as it was.
    void renumberSprites(const Level& level, const SpriteNumbers& numbers);

    /// Gives them new numbers, and returns those. Their links to each other follow.
    std::vector<int> addEntities(const std::vector<Entity>& entities, const std::vector<EntityKind>& kinds);
    void place(const Entity& entity, const EntityBox& box);
    void setKindOf(const Entity& entity, const std::string& kind);
    /// Links to them are cleared.
    void removeEntities(const std::vector<int>& ids);
    /// Of an entity, or with 0 of the level. Without a value, the field has its usual one again.
    void setValue(int id, const KindField& field, const std::optional<std::string>& value);

private:
    /// Null if the level lacks it.
    std::optional<tiled::PlacedLayer> find(const std::string& layer);
    tiled::XmlElement& layerNamed(const std::string& layer);
    tiled::XmlElement& entityLayer();
    tiled::XmlElement& object(int id);
    void setSwitch(const std::string& layer, const char* attribute, const char* offValue, bool isSet);
    TileRange addTileset(tiled::XmlElement tileset);
    /// 0 if the map has no number for it.
    uint32_t idOfSprite(int sprite);
    uint32_t idOfKind(const EntityKind& kind);

    const World& m_world;
    std::string m_path;
    tiled::XmlElement m_map;
    TileRange m_sheet, m_kinds;
    uint32_t m_nextTileId = 1;
    /// Into m_map, by id. Empty after any change to its layout.
    std::map<int, tiled::XmlElement*> m_objects;
};

/// The sprite sheet as a tileset within a map. `picture` is the path of its PNG.
tiled::XmlElement sheetTileset(const std::string& picture);

} // namespace assets
