#pragma once

#include "assets/worlds/level_editor.h"

namespace assets {

/// New texts of files, by their paths from the cart's folder.
using FileChanges = std::map<std::string, std::string>;

/// Works out what an edit of a world makes of its files. Levels go by their indexes in the world as it was. What it
/// cannot do throws cart::Error.
class WorldEditor {
public:
    /// The world outlives it.
    explicit WorldEditor(const World& world) : m_world(world), m_file(world.file), m_kinds(world.kinds) {}

    const World& world() const { return m_world; }
    /// With those that have been set.
    const std::vector<EntityKind>& kinds() const { return m_kinds; }
    FileChanges changes() const;

    LevelEditor& level(int index);
    /// One without layers, in a new file beside the world's. Its place is in pixels.
    LevelEditor& addLevel(const std::string& name, tiled::MapSize size, int x, int y);
    /// A level that has a file already; or with a `text`, a copy in a new file.
    void addFile(const std::string& path, tiled::MapSize size, int x, int y,
                 const std::optional<std::string>& text = {});
    /// Its file stays.
    void removeLevel(int index);
    void moveLevel(int index, int x, int y);
    /// It stays where it is in the world. `right` and `down` are as for LevelEditor.
    void resizeLevel(int index, tiled::MapSize size, int right, int down);
    void swapLevels(int one, int other);

    /// These three change all levels.
    void renameLayer(const std::string& layer, const std::string& name);
    void removeLayer(const std::string& layer);
    void swapLayers(const std::string& one, const std::string& other);

    /// Makes all levels and kinds follow sprites that have moved.
    void renumberSprites(const SpriteNumbers& numbers);

    /// In place of the kind called `old`, if there is one, whose entities follow. `oldFields` has the former name of
    /// each field that had one.
    void setKind(const std::string& old, EntityKind kind, const std::map<std::string, std::string>& oldFields = {});
    /// How many values setKind() has cleared, since their field is gone or cannot hold them.
    int clearedValues() const { return m_clearedValues; }
    /// With its entities.
    void removeKind(const std::string& name);

private:
    /// Calls `visit` with the index of each level, and throws if one cannot be read.
    void forEachLevel(const std::function<void(int, const Level&)>& visit) const;
    void followFields(int index, const Entity* entity, const EntityKind& before, const EntityKind& after,
                      const std::map<std::string, std::string>& oldFields);
    tiled::XmlElement& tileset();
    /// Gives it a tile, if it has none.
    void writeKind(EntityKind& kind);

    const World& m_world;
    tiled::WorldFile m_file;
    std::vector<EntityKind> m_kinds;
    std::map<std::string, LevelEditor> m_levels;
    FileChanges m_copies;
    std::optional<tiled::XmlElement> m_tileset;
    bool m_changesFile = false;
    int m_clearedValues = 0;
};

/// One that has no levels, and no file yet.
World newWorld(const std::string& path);

} // namespace assets
