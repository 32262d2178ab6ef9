#include "assets/worlds/level_import.h"
#include "tiled/json_text.h"

#include <algorithm>
#include <cmath>

namespace assets {
namespace {

using cart::Message;
using cart::spriteSide;
using tiled::Json;

/// Null if it has none.
const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

double numberOf(const Json& value) {
    return std::clamp(value.get<double>(), -1e7, 1e7);
}

int wholeOf(const Json& value) {
    return static_cast<int>(std::lround(numberOf(value)));
}

/// The sprite at a pixel of a tileset, if that is the sheet.
std::optional<int> spriteAtPixel(int x, int y) {
    const auto fits = [](int place) { return place >= 0 && place < cart::layout::side && place % spriteSide == 0; };
    return fits(x) && fits(y) ? std::optional(y / spriteSide * cart::spritesPerRow + x / spriteSide) : std::nullopt;
}

/// Whatever does not have LDtk's shape throws Json::exception.
class LdtkImporter {
public:
    LdtkImporter(LevelImporter& importer, const Json& project, const std::string& file, const TextReader& reader)
        : m_importer(importer), m_project(project), m_definitions(project.at("defs")), m_file(file), m_reader(reader) {}

    void run() {
        for (const Json& definition : m_definitions.at("entities"))
            addKind(definition.at("identifier"), definition, definition.at("fieldDefs"));
        if (const Json& fields = memberOf(m_definitions, "levelFields"); !fields.empty())
            addKind({}, Json(), fields);
        for (const Json& tileset : m_definitions.at("tilesets")) {
            if (const Json& picture = memberOf(tileset, "relPath"); picture.is_string())
                leaveOut(Message::tr("%1: the picture %2. Import that on the Sprites page"), picture);
        }
        addLevels(m_project);
        for (const Json& world : memberOf(m_project, "worlds"))
            addLevels(world);
    }

private:
    void leaveOut(const Message& what, const std::string& name) { m_importer.leaveOut(what.arg(m_file).arg(name)); }

    std::optional<KindField> fieldOf(const Json& definition, bool isOfLevel) {
        static const std::map<std::string, FieldType> types{
            {"Int", FieldType::Number},      {"Float", FieldType::Number},    {"Bool", FieldType::Flag},
            {"String", FieldType::Text},     {"Multilines", FieldType::Text}, {"Color", FieldType::Text},
            {"FilePath", FieldType::Text},   {"Point", FieldType::Point},     {"Array<Point>", FieldType::Path},
            {"EntityRef", FieldType::Entity}};
        const std::string type = definition.at("__type");
        KindField field{fieldKey(definition.at("identifier"), isOfLevel),
                        types.contains(type) ? types.at(type) : FieldType::Choice};
        for (const char* const list : {"enums", "externalEnums"}) {
            for (const Json& choices : memberOf(m_definitions, list)) {
                for (const Json& choice : type.ends_with("Enum." + choices.at("identifier").get<std::string>())
                                              ? choices.at("values")
                                              : Json())
                    field.choices.push_back(choice.at("id"));
            }
        }
        if (field.type == FieldType::Choice && field.choices.empty()) {
            leaveOut(Message::tr("%1: the field %2, which is a list or a tile"), definition.at("identifier"));
            return std::nullopt;
        }
        if (const Json& usual = memberOf(memberOf(definition, "defaultOverride"), "params");
            !usual.empty() && type != "Color")
            field.usual = textOf(usual.at(0));
        return field;
    }

    static std::string fieldKey(const std::string& name, bool isOfLevel) {
        const std::string key = keyOf(name, "field");
        return isBuiltInField(key, isOfLevel) ? key + '_' : key;
    }

    static std::string kindKey(const std::string& name) {
        const std::string key = keyOf(name, "thing");
        return key == EntityKind::levelName ? key + '_' : key;
    }

    static std::string textOf(const Json& value) {
        return value.is_string()   ? value.get<std::string>()
               : value.is_number() ? tiled::numberText(value)
                                   : value.dump();
    }

    /// With no name, that of levels. One that the world has stays as it is, but for more fields.
    void addKind(const std::string& name, const Json& definition, const Json& fields) {
        const std::string key = name.empty() ? std::string(EntityKind::levelName) : kindKey(name);
        const EntityKind* const known = m_importer.editor().world().kind(key);
        EntityKind kind = known ? *known : EntityKind{key};
        if (!known) {
            const Json& tile = memberOf(definition, "tileRect");
            kind.sprite =
                tile.is_object() ? spriteAtPixel(wholeOf(tile.at("x")), wholeOf(tile.at("y"))).value_or(0) : 0;
            kind.width = std::clamp(wholeOf(definition.at("width")), 1, cart::layout::side);
            kind.height = std::clamp(wholeOf(definition.at("height")), 1, cart::layout::side);
            kind.isPlayer =
                key.starts_with("player") && std::ranges::none_of(m_importer.editor().kinds(), &EntityKind::isPlayer);
        }
        for (const Json& one : fields) {
            if (std::optional<KindField> field = fieldOf(one, name.empty()); field && !kind.find(field->name))
                kind.fields.push_back(std::move(*field));
        }
        m_importer.editor().setKind({}, kind);
        m_kinds[key] = std::move(kind);
    }

    void addLevels(const Json& world) {
        const Json& layout = memberOf(world, "worldLayout");
        const Json& levels = memberOf(world, "levels");
        const bool isRow = layout == "LinearHorizontal";
        const bool isColumn = layout == "LinearVertical";
        int least = INT32_MAX;
        for (const Json& level : levels)
            least = std::min(least, wholeOf(level.at("worldX")));
        const int left = m_importer.left();
        for (int along = 0; const Json& entry : levels) {
            const Json& path = memberOf(entry, "externalRelPath");
            const int x = left + (isRow ? along : isColumn ? 0 : wholeOf(entry.at("worldX")) - least);
            const int y = isColumn ? along : isRow ? 0 : wholeOf(entry.at("worldY"));
            addLevel(path.is_string() ? tiled::readJson(*m_reader(path), path) : entry, x, y);
            m_importer.setRight(x + wholeOf(entry.at("pxWid")));
            along = std::min(along + wholeOf(entry.at(isRow ? "pxWid" : "pxHei")), 100'000'000);
        }
    }

    void addLevel(const Json& level, int x, int y) {
        const auto cells = [&](const char* side) { return (wholeOf(level.at(side)) + spriteSide - 1) / spriteSide; };
        const tiled::MapSize size{cells("pxWid"), cells("pxHei")};
        const std::string name = level.at("identifier");
        const Json& layers = level.at("layerInstances");
        m_cells += std::max<int64_t>(size.cells(), 0) * std::ssize(layers);
        if (!size.isReadable() || layers.size() > tiled::mostLayers || m_cells > World::mostCells)
            return leaveOut(Message::tr("%1: the level %2, which is too large"), name);
        if (memberOf(level, "bgRelPath").is_string())
            leaveOut(Message::tr("%1: the background picture %2"), level.at("bgRelPath"));
        if (memberOf(level, "worldDepth").is_number() && level.at("worldDepth") != 0)
            leaveOut(Message::tr("%1: the depth of the level %2"), name);
        LevelEditor& editor = m_importer.editor().addLevel(m_importer.takeName(name), size, x, y);
        m_ids.clear();
        m_grid = spriteSide;
        for (const Json& layer : layers) {
            for (const Json& entity : layer.at("entityInstances"))
                m_ids.try_emplace(memberOf(entity, "iid").dump(), m_ids.size() + 1);
        }
        std::vector<Entity> entities;
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            m_grid = wholeOf(layer->at("__gridSize"));
            layer->at("__type") == "Entities" ? addEntities(*layer, entities) : addTiles(*layer, editor);
        }
        editor.addEntities(entities, m_importer.editor().kinds());
        const auto kind = m_kinds.find(std::string(EntityKind::levelName));
        for (const auto& [field, property] : kind == m_kinds.end() ? FieldValues() : valuesOf(level, kind->second, {}))
            editor.setValue(0, *kind->second.find(field), property.value);
    }

    void addTiles(const Json& layer, LevelEditor& editor) {
        const std::string name = layer.at("__identifier");
        const Json& tiles = layer.at(layer.at("gridTiles").empty() ? "autoLayerTiles" : "gridTiles");
        if (m_grid < 1 || m_grid > cart::layout::side || m_grid % spriteSide != 0)
            return leaveOut(Message::tr("%1: the layer %2, whose grid is no multiple of 8 pixels"), name);
        if (numberOf(layer.at("__pxTotalOffsetX")) != 0 || numberOf(layer.at("__pxTotalOffsetY")) != 0)
            leaveOut(Message::tr("%1: the offset of the layer %2"), name);
        cart::Bitmap cells(editor.size().width, editor.size().height);
        tiled::TileIds flips(cells.values.size());
        for (const Json& tile : tiles)
            addTile(tile, name, cells, flips);
        if (!layer.at("autoLayerTiles").empty())
            leaveOut(Message::tr("%1: the rules and the values of the layer %2. The tiles that they gave are kept"),
                     name);
        else if (tiles.empty() && !usesRules(layer))
            addValues(layer, cells);
        const std::string key = keyOf(name, "layer");
        editor.addLayer(key, {});
        editor.setTiles(key, cells, flips);
        if (memberOf(layer, "visible") == false)
            editor.setShown(key, false);
    }

    static bool usesRules(const Json& layer) { return memberOf(layer, "__tilesetDefUid").is_number(); }

    /// Those of a grid that has no tiles become the numbers of sprites.
    void addValues(const Json& layer, cart::Bitmap& cells) const {
        const Json& values = memberOf(layer, "intGridCsv");
        const int columns = wholeOf(layer.at("__cWid"));
        const int scale = m_grid / spriteSide;
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < std::min(cells.width, columns * scale); ++x) {
                if (const int64_t index = int64_t{y / scale} * columns + x / scale; index < std::ssize(values))
                    cells.at(x, y) = std::clamp(wholeOf(values.at(index)), 0, cart::spriteCount - 1);
            }
        }
    }

    /// One that is larger than a sprite fills several cells.
    void addTile(const Json& tile, const std::string& layer, cart::Bitmap& cells, tiled::TileIds& flips) {
        const int side = m_grid / spriteSide;
        const int flip = wholeOf(tile.at("f"));
        const int left = wholeOf(tile.at("px").at(0));
        const int top = wholeOf(tile.at("px").at(1));
        for (int part = 0; part < side * side; ++part) {
            const int x = left / spriteSide + ((flip & 1) != 0 ? side - 1 - part % side : part % side);
            const int y = top / spriteSide + ((flip & 2) != 0 ? side - 1 - part / side : part / side);
            const std::optional<int> sprite = spriteAtPixel(wholeOf(tile.at("src").at(0)) + part % side * spriteSide,
                                                            wholeOf(tile.at("src").at(1)) + part / side * spriteSide);
            if (x < 0 || y < 0 || x >= cells.width || y >= cells.height)
                continue;
            if (!sprite)
                return leaveOut(
                    Message::tr(
                        "%1: in layer %2, tiles that lie beyond 128x128 pixels of their picture, or off its grid"),
                    layer);
            if (*sprite == 0)
                leaveOut(Message::tr("%1: in layer %2, the first tile of the picture, since sprite 0 is an empty cell"),
                         layer);
            if (cells.at(x, y) != 0)
                leaveOut(Message::tr("%1: in layer %2, tiles that lie under others"), layer);
            if (left % spriteSide != 0 || top % spriteSide != 0)
                leaveOut(Message::tr("%1: in layer %2, how far tiles lie off the grid"), layer);
            cells.at(x, y) = *sprite;
            flips[y * cells.width + x] = ((flip & 1) != 0 ? 0x80000000 : 0) | ((flip & 2) != 0 ? 0x40000000 : 0);
        }
    }

    void addEntities(const Json& layer, std::vector<Entity>& entities) {
        for (const Json& one : layer.at("entityInstances")) {
            const EntityKind& kind = m_kinds.at(kindKey(one.at("__identifier")));
            EntityBox box{0, 0, numberOf(one.at("width")), numberOf(one.at("height"))};
            box.x = numberOf(one.at("px").at(0)) + numberOf(layer.at("__pxTotalOffsetX")) -
                    numberOf(one.at("__pivot").at(0)) * box.width;
            box.y = numberOf(one.at("px").at(1)) + numberOf(layer.at("__pxTotalOffsetY")) -
                    numberOf(one.at("__pivot").at(1)) * box.height;
            const auto id = m_ids.find(memberOf(one, "iid").dump());
            entities.push_back({id == m_ids.end() ? 0 : id->second, kind.name, box, {}, valuesOf(one, kind, box)});
        }
    }

    /// Those that differ from the usual ones.
    FieldValues valuesOf(const Json& owner, const EntityKind& kind, const EntityBox& box) {
        FieldValues values;
        for (const Json& one : memberOf(owner, "fieldInstances")) {
            const KindField* const field =
                kind.find(fieldKey(one.at("__identifier"), kind.name == EntityKind::levelName));
            const Json& value = one.at("__value");
            if (!field || value.is_null())
                continue;
            std::vector<FieldPoint> points;
            for (const Json& point : field->type == FieldType::Path    ? value
                                     : field->type == FieldType::Point ? Json::array({value})
                                                                       : Json())
                points.push_back(
                    {numberOf(point.at("cx")) * m_grid - box.x, numberOf(point.at("cy")) * m_grid - box.y});
            std::string text = value.is_structured() ? pointsText(points) : textOf(value);
            if (field->type == FieldType::Entity) {
                const auto target = m_ids.find(memberOf(value, "entityIid").dump());
                if (target == m_ids.end())
                    leaveOut(Message::tr("%1: in field %2, links to entities of other levels"), field->name);
                text = target == m_ids.end() ? "" : std::to_string(target->second);
            }
            if (text != field->usual.value_or(""))
                values[field->name] = {field->name, field->tiledType(), text};
        }
        return values;
    }

    LevelImporter& m_importer;
    const Json& m_project;
    const Json& m_definitions;
    const std::string& m_file;
    const TextReader& m_reader;
    std::map<std::string, EntityKind> m_kinds;
    /// Of the level that is being added: its entities' by LDtk's own.
    std::map<std::string, int> m_ids;
    /// Of the layer, in pixels.
    int m_grid = spriteSide;
    int64_t m_cells = 0;
};

} // namespace

void importLdtk(LevelImporter& importer, std::string_view text, const std::string& file, const TextReader& reader) {
    const auto foreign = [&] {
        return cart::Error(Message::tr("%1: this is not a project of LDtk 1.0 or later, or it is damaged").arg(file));
    };
    try {
        LdtkImporter(importer, tiled::readJson(text, file), file, reader).run();
    } catch (const Json::exception&) {
        throw foreign();
    } catch (const std::out_of_range&) {
        throw foreign();
    }
}

} // namespace assets
