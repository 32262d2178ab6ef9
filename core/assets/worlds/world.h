#pragma once

#include "assets/worlds/level.h"
#include "cart/model/error.h"
#include "tiled/world_file.h"

namespace assets {

/// A level in its place.
struct WorldLevel {
    /// For the user and the code: that of its file, in lower case.
    std::string name;
    /// From the cart's folder.
    std::string path;
    /// In pixels.
    int x = 0, y = 0;
    /// Null if it could not be read, and `failure` says why.
    std::shared_ptr<const Level> level{};
    std::optional<cart::Error> failure{};

    /// In cells. One that could not be read has a screen's.
    tiled::MapSize size() const { return level ? tiled::MapSize{level->width, level->height} : tiled::MapSize{16, 16}; }
};

/// A .world file with all that it leads to. It never changes.
struct World {
    /// Of all layers of all levels.
    static constexpr int64_t mostCells = 16 << 20;
    /// These lie beside it.
    static constexpr const char* kindsName = "cartwright-kinds.tsx";
    static constexpr const char* pictureName = "cartwright-sheet.png";

    std::string path;
    SharedText text;
    tiled::WorldFile file;
    /// One for each of the file's maps.
    std::vector<WorldLevel> levels;
    /// The keys of all their layers, from back to front.
    std::vector<std::string> layers;
    /// Null if it has no such file yet.
    SharedText kindsText;
    /// Those of its own tileset come first.
    std::vector<EntityKind> kinds;
    EntityKind levelKind{std::string(EntityKind::levelName)};

    /// What has not changed since `before`, which may be null, is not read again. Throws cart::Error, but not for a
    /// level that cannot be read.
    static World read(const std::string& path, const TextReader& reader, const World* before = nullptr);

    std::string kindsPath() const;
    std::string picturePath() const;
    /// Null if there is none.
    const EntityKind* kind(std::string_view name) const;
    const EntityKind* player() const;
    /// The index of a level by its path or its name, or -1.
    int indexOf(std::string_view level) const;
    /// Whether that layer only has tiles of other tilesets, as markers for an author's own tools are.
    bool isGuide(const std::string& layer) const;
    /// The paths of the files that it was read from, or tried to be.
    std::vector<std::string> files() const;
    /// What an entity has in a field of its kind; or with null, the level. Null for nil.
    static const std::string* valueOf(const Level& level, const Entity* entity, const KindField& field);
};

} // namespace assets
