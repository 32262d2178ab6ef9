#pragma once

#include "tiled/map_parts.h"

#include <map>
#include <optional>

/// Kinds of entity, and their fields. A kind is a tile with a class, and its fields are that tile's properties.
/// docs/worlds.md has the formats. All text here is UTF-8.
namespace assets {

enum class FieldType { Number, Flag, Text, Choice, Point, Path, Entity, Level };

struct KindField {
    /// A name in Lua.
    std::string name;
    FieldType type = FieldType::Number;
    /// Spelled as in Tiled's files, but a level by its path from the cart's folder. Without one, the field is nil
    /// unless it is set.
    std::optional<std::string> usual{};
    std::vector<std::string> choices{};

    /// Tiled's word for its type.
    std::string tiledType() const;
    bool operator==(const KindField&) const = default;
};

struct EntityKind {
    /// The kind that holds the fields of levels.
    static constexpr std::string_view levelName = "level";
    static constexpr size_t mostKinds = 255, mostFields = 64;

    /// A name in Lua.
    std::string name;
    /// 0 for none. The size is in pixels.
    int sprite = 0, width = 8, height = 8;
    /// Play from Here moves the entity of this kind.
    bool isPlayer = false;
    std::vector<KindField> fields{};
    /// Its tile in the world's own tileset; or -1 if it is only known from the levels.
    int tile = -1;

    const KindField* find(std::string_view field) const;
    bool operator==(const EntityKind&) const = default;
};

/// By the names of their fields.
using FieldValues = std::map<std::string, tiled::TiledProperty>;

/// Any text as a name in Lua, or `otherwise` if it has no letter or digit.
std::string keyOf(std::string_view text, std::string_view otherwise);
/// Whether the generated code gives that field to every level, or to every entity.
bool isBuiltInField(std::string_view name, bool isOfLevel);
/// A property whose name is taken gets a `_` after it. One of Tiled's own classes is left out.
FieldValues valuesOf(const tiled::XmlElement& owner, bool isOfLevel);
/// One that names a level. That is a property of Tiled's type "file", so it follows the file when that is renamed.
bool isLevelValue(const tiled::TiledProperty& property);
/// In the file `owner`, the paths of levels start at its folder. This makes them start at the cart's.
void resolveLevels(FieldValues& values, const std::string& owner);
/// Adds a field for each value that it has none for.
void addFieldsFor(EntityKind& kind, const FieldValues& values);

/// The kind of a tile that has a class. Its looks are those of its part of the sheet.
EntityKind kindOf(const tiled::XmlElement& tile);
/// What the tile has besides stays. `picture` is the path of the sheet's.
void setKind(tiled::XmlElement& tile, const EntityKind& kind, const std::string& picture);

/// In pixels from the corner of an entity.
struct FieldPoint {
    double x = 0, y = 0;
};
/// Those of a point or a path, which is spelled "x,y x,y".
std::vector<FieldPoint> pointsIn(std::string_view text);
std::string pointsText(const std::vector<FieldPoint>& points);

} // namespace assets
