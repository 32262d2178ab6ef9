#include "assets/worlds/level.h"

#include "assets/worlds/tilesets.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "tiled/references.h"

#include <algorithm>
#include <set>
#include <utility>

namespace assets {
namespace {

using cart::Error;
using cart::Message;
using tiled::XmlElement;

/// Where in its box Tiled places a tile of that tileset.
FieldPoint anchorOf(const XmlElement& tileset) {
    const std::string& word = tileset.get("objectalignment");
    if (word.empty() || word == "unspecified")
        return {0, 1};
    return {word.ends_with("left")    ? 0
            : word.ends_with("right") ? 1
                                      : 0.5,
            word.starts_with("top")      ? 0
            : word.starts_with("bottom") ? 1
                                         : 0.5};
}

class LevelReader {
public:
    LevelReader(const std::string& path, const TextReader& reader, const std::string& kindsPath)
        : m_reader(reader), m_kindsPath(kindsPath) {
        m_level.path = path;
        m_level.text = reader(path);
        if (!cart::trimmed(*m_level.text).starts_with('<'))
            fail(Message::tr("%1: this is not a Tiled map in the TMX format"));
        m_map = XmlElement::read(*m_level.text, path);
    }

    Level run() {
        readSize();
        const Tilesets tilesets(m_map, m_level.path, m_reader, m_level);
        if (tilesets.misfit())
            throw Error(*tilesets.misfit());
        readTilesets(tilesets);
        readLayers();
        readEntities(tilesets);
        m_level.values = valuesOf(m_map, true);
        resolveLevels(m_level.values, m_level.path);
        if (!tiled::layersOf(m_map, "imagelayer").empty())
            remark(Message::tr("%1: its image layers"));
        m_map.forEach([this](const XmlElement& element) {
            if (element.name() == "property" && element.get("type") == "class")
                remark(Message::tr("%1: properties that are classes of Tiled's"));
            else if (element.name() == "animation")
                remark(Message::tr("%1: the animations of its tiles"));
        });
        return std::move(m_level);
    }

private:
    [[noreturn]] void fail(const Message& message) const { throw Error(message.arg(m_level.path)); }

    void remark(const Message& what) {
        if (m_said.insert(what.pattern()).second)
            m_level.remarks.push_back(what.arg(m_level.path));
    }

    void readSize() {
        if (m_map.name() != "map")
            fail(Message::tr("%1: this is not a Tiled map in the TMX format"));
        if (m_map.get("orientation") != "orthogonal")
            fail(Message::tr("%1: the map is not orthogonal, as a cart's is"));
        if (m_map.whole("infinite") != 0)
            fail(Message::tr("%1: the map is infinite; turn that off in Tiled's map properties"));
        if (m_map.whole("tilewidth") != cart::spriteSide || m_map.whole("tileheight") != cart::spriteSide)
            throw Error(Message::tr("%1: the tiles are %2x%3 pixels; a cart's are 8x8")
                            .arg(m_level.path)
                            .arg(m_map.whole("tilewidth"))
                            .arg(m_map.whole("tileheight")));
        const tiled::MapSize size = tiled::sizeOf(m_map);
        if (std::min(size.width, size.height) < 1)
            fail(Message::tr("%1: the map has no cells"));
        if (!size.isReadable())
            throw Error(Message::tr("%1: %2").arg(m_level.path).arg(*excessOf(size, 1)), Error::Kind::TooLarge);
        m_level.width = size.width;
        m_level.height = size.height;
    }

    void readTilesets(const Tilesets& tilesets) {
        m_level.sheet = tilesets.sheet();
        for (const Tilesets::Tileset& tileset : tilesets.all()) {
            const int count = std::clamp(tileset.element.whole("tilecount"), cart::spriteCount, 1 << 20);
            m_level.nextTileId = std::max<uint32_t>(m_level.nextTileId, tileset.range.first + count);
            if (!m_kindsPath.empty() && tileset.path == m_kindsPath) {
                m_level.ownKinds = tileset.range;
                continue;
            }
            for (const auto& [id, tile] : tileset.tiles) {
                if (tiled::classOf(*tile).empty() || m_level.kinds.size() > EntityKind::mostKinds)
                    continue;
                EntityKind& kind = m_level.kinds.emplace_back(kindOf(*tile));
                if (tile->has("width")) // it is one of ours, from another world
                    continue;
                kind.sprite = spriteOf(tileset.range.first + id).value_or(0);
                kind.width = kind.height = cart::spriteSide;
            }
        }
    }

    std::optional<int> spriteOf(uint32_t id) const {
        const TileRange sheet = m_level.sheet.first == 0 && m_level.nextTileId == 1 ? TileRange{1, 257} : m_level.sheet;
        return id >= sheet.first && id < sheet.end ? std::optional<int>(id - sheet.first) : std::nullopt;
    }

    void readLayers() {
        const std::vector<tiled::PlacedLayer> layers = tiled::layersOf(m_map, "layer");
        if (layers.size() > tiled::mostLayers)
            throw Error(Message::tr("%1: it has more than %2 layers").arg(m_level.path).arg(tiled::mostLayers));
        const std::vector<std::string> keys = layerKeys(layers);
        for (const tiled::PlacedLayer& placed : layers) {
            LevelLayer layer{keys[m_level.layers.size()],
                             {m_level.width, m_level.height},
                             placed.isVisible,
                             placed.isLocked,
                             placed.opacity};
            const tiled::TileIds ids = tiled::idsOf(*placed.element, layer.tiles.values.size(), m_level.path);
            for (int index = 0; index < std::ssize(ids); ++index) {
                const std::optional<int> sprite = spriteOf(ids[index] & ~tiled::flipBits);
                layer.tiles.values[index] = sprite.value_or(0);
                if (ids[index] != 0 && (!sprite || (ids[index] & tiled::flipBits) != 0))
                    (sprite ? layer.flipped : layer.foreign).push_back(index);
            }
            if (placed.isShifted)
                remark(Message::tr("%1: the offsets and the parallax of its layers"));
            m_level.layers.push_back(std::move(layer));
        }
    }

    void readEntities(const Tilesets& tilesets) {
        const std::vector<tiled::PlacedLayer> layers = tiled::layersOf(m_map, "objectgroup");
        m_level.showsEntities = layers.empty() || std::ranges::any_of(layers, &tiled::PlacedLayer::isVisible);
        m_level.locksEntities = !layers.empty() && std::ranges::all_of(layers, &tiled::PlacedLayer::isLocked);
        const std::vector<tiled::PlacedObject> objects = tiled::objectsOf(m_map);
        if (objects.size() > Level::mostEntities)
            throw Error(Message::tr("%1: it has more than %2 entities").arg(m_level.path).arg(Level::mostEntities));
        for (const tiled::PlacedObject& object : objects) {
            Entity entity = object.element->has("template") ? templateAt(object.element->get("template")) : Entity();
            entity.inherited.merge(std::exchange(entity.values, {}));
            readObject(*object.element, tilesets, entity);
            entity.id = object.id;
            resolveLevels(entity.values, m_level.path);
            entity.kind = entity.kind.empty() || entity.kind == EntityKind::levelName ? "thing" : entity.kind;
            m_level.entities.push_back(std::move(entity));
            if (object.layer.isShifted)
                remark(Message::tr("%1: the offsets and the parallax of its layers"));
        }
    }

    const Entity& templateAt(const std::string& source) {
        const std::string path = tiled::pathFrom(m_level.path, source);
        const auto [known, isNew] = m_templates.try_emplace(path);
        if (!isNew)
            return known->second;
        const XmlElement root = readPart(path, m_reader, m_level);
        if (const XmlElement* const object = root.child("object"))
            readObject(*object, Tilesets(root, path, m_reader, m_level), known->second);
        else
            remark(Message::tr("%1: what its objects have from templates that cannot be read"));
        return known->second;
    }

    void readTile(uint32_t id, const Tilesets& tilesets, Entity& entity) {
        const Tilesets::Tileset* const tileset = tilesets.of(id);
        const XmlElement none;
        const XmlElement& set = tileset ? tileset->element : none;
        const bool isKnown = tileset && tileset->tiles.contains(id - tileset->range.first);
        const XmlElement& tile = isKnown ? *tileset->tiles.at(id - tileset->range.first) : none;
        const TileRange sheet = tilesets.sheet();
        entity.anchor = anchorOf(set);
        entity.box.width = tile.number("width", set.number("tilewidth", cart::spriteSide));
        entity.box.height = tile.number("height", set.number("tileheight", cart::spriteSide));
        entity.sprite = id >= sheet.first && id < sheet.end ? std::optional<int>(id - sheet.first) : std::nullopt;
        entity.kind = keyOf(tiled::classOf(tile), entity.kind);
        if (tileset && tileset->path == m_kindsPath && !m_kindsPath.empty())
            entity.anchor = set.name().empty() ? FieldPoint() : entity.anchor;
        else
            entity.inherited.merge(valuesOf(tile, false));
        if (tileset && set.name().empty())
            remark(Message::tr("%1: what its objects have from tilesets that cannot be read"));
    }

    void readObject(const XmlElement& object, const Tilesets& tilesets, Entity& entity) {
        const auto id = static_cast<uint32_t>(std::clamp<double>(object.number("gid"), 0, UINT32_MAX));
        if (id != 0)
            readTile(id & ~tiled::flipBits, tilesets, entity);
        const auto within = [&](const char* attribute, double otherwise) {
            return std::clamp(object.number(attribute, otherwise), -1e6, 1e6);
        };
        EntityBox& box = entity.box;
        box.width = std::max(within("width", box.width), 0.0);
        box.height = std::max(within("height", box.height), 0.0);
        box.x = within("x", 0) - entity.anchor.x * box.width;
        box.y = within("y", 0) - entity.anchor.y * box.height;
        entity.kind = keyOf(tiled::classOf(object), entity.kind);
        entity.values = valuesOf(object, false);
        if (!object.get("name").empty())
            entity.values.try_emplace("name", "name", "", object.get("name"));
        for (const XmlElement& shape : object.children()) {
            if (shape.name() == "polyline" || shape.name() == "polygon")
                entity.values.try_emplace("path", "path", "path", shape.get("points"));
            else if (shape.name() == "text")
                entity.values.try_emplace("text", "text", "", shape.text());
        }
        if (object.number("rotation") != 0 || (id & tiled::flipBits) != 0)
            remark(Message::tr("%1: how its objects are turned and flipped"));
    }

    const TextReader& m_reader;
    const std::string& m_kindsPath;
    Level m_level;
    XmlElement m_map;
    std::map<std::string, Entity> m_templates;
    std::set<std::string_view> m_said;
};

} // namespace

Level Level::read(const std::string& path, const TextReader& reader, const std::string& kindsPath) {
    return LevelReader(path, reader, kindsPath).run();
}

const LevelLayer* Level::layer(std::string_view key) const {
    const auto found = std::ranges::find(layers, key, &LevelLayer::key);
    return found == layers.end() ? nullptr : &*found;
}

const Entity* Level::entity(int id) const {
    const auto found = std::ranges::find(entities, id, &Entity::id);
    return found == entities.end() ? nullptr : &*found;
}

std::bitset<cart::spriteCount> Level::sprites() const {
    std::bitset<cart::spriteCount> used;
    for (const LevelLayer& one : layers) {
        for (const uint8_t tile : one.tiles.values)
            used[tile] = true;
    }
    for (const Entity& one : entities)
        used[one.sprite.value_or(0)] = true;
    return used.reset(0);
}

std::vector<std::string> layerKeys(const std::vector<tiled::PlacedLayer>& layers) {
    std::vector<std::string> keys;
    for (const tiled::PlacedLayer& layer : layers) {
        const std::string name = keyOf(layer.element->get("name"), "layer");
        std::string key = name;
        for (int count = 2; std::ranges::count(keys, key) > 0; ++count)
            key = name + '_' + std::to_string(count);
        keys.push_back(std::move(key));
    }
    return keys;
}

std::vector<Message> remarksOnCells(const Level& level, const LevelLayer& layer) {
    std::vector<Message> remarks;
    const auto add = [&](const Message& what, const std::vector<int>& cells) {
        if (!cells.empty())
            remarks.push_back(what.arg(level.path)
                                  .arg(layer.key)
                                  .arg(cells.size())
                                  .arg(cells[0] % level.width)
                                  .arg(cells[0] / level.width));
    };
    add(Message::tr("%1: in layer %2, how tiles are flipped or rotated (%3, from %4,%5)"), layer.flipped);
    add(Message::tr("%1: in layer %2, tiles that are not among the sheet's 256 (%3, from %4,%5)"), layer.foreign);
    return remarks;
}

std::optional<Message> excessOf(tiled::MapSize size, size_t layers) {
    constexpr int widestMap = 256;
    constexpr int64_t upperMemory = 0x8000;

    const auto bytes = (size.cells() + 255) / 256 * 256 * static_cast<int64_t>(layers);
    if (bytes > upperMemory)
        return Message::tr(
                   "the level takes %1 bytes (%2x%3 cells, layers: %4), which is %5 more than PICO-8's upper memory")
            .arg(bytes)
            .arg(size.width)
            .arg(size.height)
            .arg(layers)
            .arg(bytes - upperMemory);
    if (size.width > widestMap)
        return Message::tr("the level is %1 cells wide, which is %2 more than PICO-8's map can be")
            .arg(size.width)
            .arg(size.width - widestMap);
    return std::nullopt;
}

} // namespace assets
