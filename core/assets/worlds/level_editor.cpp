#include "assets/worlds/level_editor.h"

#include "tiled/references.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace assets {

using cart::Message;
using tiled::PlacedLayer;
using tiled::XmlElement;

namespace {

size_t indexIn(const PlacedLayer& layer) {
    return layer.element - layer.parent->children().data();
}

/// Sets a value that Tiled keeps elsewhere than in a property. False if the object has none such.
bool setOwnValue(XmlElement& object, const std::string& field, const std::optional<std::string>& value) {
    XmlElement* const line = object.child("polyline") ? object.child("polyline") : object.child("polygon");
    if (field == "name" && object.has("name"))
        value ? object.set("name", *value) : object.unset("name");
    else if (field == "path" && line)
        line->set("points", value.value_or("").empty() ? "0,0" : *value);
    else if (field == "text" && object.child("text"))
        object.child("text")->setText(value.value_or(""));
    else
        return false;
    return true;
}

} // namespace

XmlElement sheetTileset(const std::string& picture) {
    return XmlElement(
        "tileset",
        {{"firstgid", "1"},
         {"name", "sprites"},
         {"tilewidth", "8"},
         {"tileheight", "8"},
         {"tilecount", "256"},
         {"columns", "16"}},
        {XmlElement("image", {{"source", picture}, {"trans", "000000"}, {"width", "128"}, {"height", "128"}})});
}

LevelEditor::LevelEditor(const World& world, const Level& level)
    : m_world(world), m_path(level.path), m_map(XmlElement::read(*level.text, level.path)), m_sheet(level.sheet),
      m_kinds(level.ownKinds), m_nextTileId(level.nextTileId) {}

LevelEditor::LevelEditor(const World& world, std::string path, tiled::MapSize size)
    : m_world(world), m_path(std::move(path)), m_map(tiled::newMap(size)) {
    idOfSprite(0);
}

void LevelEditor::resize(tiled::MapSize size, int right, int down) {
    tiled::resizeMap(m_map, size, right, down);
}

TileRange LevelEditor::addTileset(XmlElement tileset) {
    const auto& parts = m_map.children();
    const auto isHead = [](const XmlElement& part) {
        return part.name() == "tileset" || part.name() == "properties" || part.name() == "editorsettings";
    };
    const TileRange range{m_nextTileId, m_nextTileId + cart::spriteCount};
    tileset.set("firstgid", range.first);
    m_map.add(std::move(tileset), std::ranges::find_if(std::views::reverse(parts), isHead).base() - parts.begin());
    m_objects.clear();
    m_nextTileId = range.end;
    return range;
}

uint32_t LevelEditor::idOfSprite(int sprite) {
    if (m_sheet.first == 0)
        m_sheet = addTileset(sheetTileset(tiled::pathWithin(m_path, m_world.picturePath())));
    return m_sheet.first + sprite < m_sheet.end ? m_sheet.first + sprite : 0;
}

uint32_t LevelEditor::idOfKind(const EntityKind& kind) {
    idOfSprite(0); // which comes first
    if (m_kinds.first == 0)
        m_kinds = addTileset(
            XmlElement("tileset", {{"firstgid", ""}, {"source", tiled::pathWithin(m_path, m_world.kindsPath())}}));
    return m_kinds.first + kind.tile < m_kinds.end ? m_kinds.first + kind.tile : 0;
}

std::optional<PlacedLayer> LevelEditor::find(const std::string& layer) {
    const std::vector<PlacedLayer> layers = tiled::layersOf(m_map, "layer");
    const std::vector<std::string> keys = layerKeys(layers);
    const auto found = std::ranges::find(keys, layer);
    return found == keys.end() ? std::nullopt : std::optional(layers[found - keys.begin()]);
}

void LevelEditor::addLayer(const std::string& layer, const std::string& behind) {
    if (!behind.empty())
        layerNamed(behind);
    XmlElement element = tiled::newLayer(m_map, "layer", layer);
    const std::vector<PlacedLayer> layers = tiled::layersOf(m_map, "layer");
    const std::optional<PlacedLayer> before = !behind.empty()  ? find(behind)
                                              : layers.empty() ? std::nullopt
                                                               : std::optional(layers.back());
    const auto& parts = m_map.children();
    if (before)
        before->parent->add(std::move(element), indexIn(*before) + 1);
    else
        m_map.add(std::move(element), std::ranges::find(parts, "objectgroup", &XmlElement::name) - parts.begin());
    m_objects.clear();
}

XmlElement& LevelEditor::layerNamed(const std::string& layer) {
    if (const std::optional<PlacedLayer> known = find(layer))
        return *known->element;
    for (auto next = std::ranges::find(m_world.layers, layer); next != m_world.layers.end(); ++next) {
        if (const std::optional<PlacedLayer> inFront = find(*next)) {
            m_objects.clear();
            return inFront->parent->add(tiled::newLayer(m_map, "layer", layer), indexIn(*inFront));
        }
    }
    addLayer(layer, {});
    return *tiled::layersOf(m_map, "layer").back().element;
}

void LevelEditor::setTiles(const std::string& layer, const cart::Bitmap& tiles, const tiled::TileIds& flips) {
    idOfSprite(0);
    XmlElement& element = layerNamed(layer);
    tiled::TileIds ids = tiled::idsOf(element, tiles.values.size(), m_path);
    for (size_t index = 0; index < ids.size(); ++index) {
        const uint32_t old = ids[index] & ~tiled::flipBits;
        const uint8_t tile = tiles.values[index];
        if (tile == (old >= m_sheet.first && old < m_sheet.end ? old - m_sheet.first : 0))
            continue;
        if (idOfSprite(tile) == 0)
            throw cart::Error(
                Message::tr("%1: its tileset has only %2 tiles").arg(m_path).arg(m_sheet.end - m_sheet.first));
        ids[index] = tile == 0 ? 0 : idOfSprite(tile) | (flips.empty() ? 0 : flips[index]);
    }
    tiled::setIds(element, ids, tiles.width);
}

void LevelEditor::renumberSprites(const Level& level, const SpriteNumbers& numbers) {
    idOfSprite(0);
    const auto renumbered = [&](uint32_t id) {
        const uint32_t sprite = (id & ~tiled::flipBits) - m_sheet.first;
        if (sprite == 0 || sprite >= m_sheet.end - m_sheet.first)
            return id;
        if (numbers[sprite] == 0)
            throw cart::Error(
                Message::tr("%1: sprite %2 would become sprite 0, which is an empty cell").arg(m_path).arg(sprite));
        if (idOfSprite(numbers[sprite]) == 0)
            throw cart::Error(
                Message::tr("%1: its tileset has only %2 tiles").arg(m_path).arg(m_sheet.end - m_sheet.first));
        return (id & tiled::flipBits) | idOfSprite(numbers[sprite]);
    };
    for (const PlacedLayer& layer : tiled::layersOf(m_map, "layer")) {
        tiled::TileIds ids = tiled::idsOf(*layer.element, size().cells(), m_path);
        std::ranges::transform(ids, ids.begin(), renumbered);
        tiled::setIds(*layer.element, ids, level.width);
    }
    for (const Entity& entity : level.entities) {
        if (entity.sprite.value_or(0) == 0 || numbers[*entity.sprite] == *entity.sprite)
            continue;
        XmlElement& element = object(entity.id);
        element.set("gid", renumbered(static_cast<uint32_t>(element.number("gid", idOfSprite(*entity.sprite)))));
        // What it has from its tile does not move with the sprite.
        setKindOf(entity, entity.kind);
        for (const auto& [name, property] : entity.inherited) {
            if (!entity.values.contains(name) && !element.has("template"))
                tiled::setProperty(element, property);
        }
    }
}

void LevelEditor::setSwitch(const std::string& layer, const char* attribute, const char* offValue, bool isSet) {
    layer.empty() ? entityLayer() : layerNamed(layer);
    const std::vector<PlacedLayer> layers =
        layer.empty() ? tiled::layersOf(m_map, "objectgroup") : std::vector{*find(layer)};
    for (const PlacedLayer& placed : layers) {
        if (isSet) {
            placed.element->set(attribute, offValue);
            continue;
        }
        // A group that hides or locks it gives way too.
        for (const PlacedLayer& group : tiled::layersOf(m_map, "group"))
            group.element->forEach([&](const XmlElement& part) {
                if (&part == placed.element)
                    group.element->unset(attribute);
            });
        placed.element->unset(attribute);
    }
}

void LevelEditor::setShown(const std::string& layer, bool isShown) {
    setSwitch(layer, "visible", "0", !isShown);
}

void LevelEditor::setLocked(const std::string& layer, bool isLocked) {
    setSwitch(layer, "locked", "1", isLocked);
}

void LevelEditor::renameLayer(const std::string& layer, const std::string& name) {
    if (const std::optional<PlacedLayer> known = find(layer))
        known->element->set("name", name);
}

void LevelEditor::removeLayer(const std::string& layer) {
    if (const std::optional<PlacedLayer> known = find(layer))
        known->parent->remove([&](const XmlElement& part) { return &part == known->element; });
    m_objects.clear();
}

void LevelEditor::swapLayers(const std::string& one, const std::string& other) {
    if (find(one) && find(other))
        std::swap(*find(one)->element, *find(other)->element);
}

XmlElement& LevelEditor::entityLayer() {
    const std::vector<PlacedLayer> layers = tiled::layersOf(m_map, "objectgroup");
    m_objects.clear();
    if (layers.empty())
        return m_map.add(tiled::newLayer(m_map, "objectgroup", "entities"));
    const auto open =
        std::ranges::find_if(layers, [](const PlacedLayer& one) { return one.isVisible && !one.isLocked; });
    return *(open == layers.end() ? layers.front() : *open).element;
}

XmlElement& LevelEditor::object(int id) {
    if (m_objects.empty()) {
        for (const tiled::PlacedObject& placed : tiled::objectsOf(m_map))
            m_objects[placed.id] = placed.element;
    }
    return *m_objects.at(id);
}

std::vector<int> LevelEditor::addEntities(const std::vector<Entity>& entities, const std::vector<EntityKind>& kinds) {
    if (entities.empty())
        return {};
    if (tiled::objectsOf(m_map).size() + entities.size() > Level::mostEntities)
        throw cart::Error(Message::tr("%1: it has more than %2 entities").arg(m_path).arg(Level::mostEntities));
    std::vector<int> ids(entities.size());
    std::iota(ids.begin(), ids.end(), tiled::takeObjectIds(m_map, static_cast<int>(ids.size())));
    std::map<std::string, int> renumbered;
    for (size_t index = 0; index < ids.size(); ++index)
        renumbered[std::to_string(entities[index].id)] = ids[index];
    std::vector<XmlElement> objects;
    for (const Entity& entity : entities) {
        const auto kind = std::ranges::find(kinds, entity.kind, &EntityKind::name);
        const uint32_t tile = entity.sprite                            ? idOfSprite(*entity.sprite)
                              : kind != kinds.end() && kind->tile >= 0 ? idOfKind(*kind)
                                                                       : 0;
        XmlElement& element = objects.emplace_back(
            XmlElement("object", {{"id", std::to_string(ids[objects.size()])}, {"type", entity.kind}}));
        if (tile != 0)
            element.set("gid", tile);
        element.set("x", entity.box.x);
        element.set("y", entity.box.y + (entity.sprite && tile != 0 ? entity.box.height : 0));
        element.set("width", entity.box.width);
        element.set("height", entity.box.height);
        for (auto [name, property] : entity.values) {
            if (property.type == "object" && property.value != "0" && renumbered.contains(property.value))
                property.value = std::to_string(renumbered.at(property.value));
            if (isLevelValue(property))
                property.value = tiled::pathWithin(m_path, property.value);
            if (property.type == "path")
                element.add(XmlElement("polyline", {{"points", property.value}}));
            else
                tiled::setProperty(element, property);
        }
    }
    std::ranges::move(objects, std::back_inserter(entityLayer().children()));
    return ids;
}

void LevelEditor::place(const Entity& entity, const EntityBox& box) {
    XmlElement& element = object(entity.id);
    if (box.width != entity.box.width || box.height != entity.box.height) {
        element.set("width", box.width);
        element.set("height", box.height);
    }
    element.set("x", box.x + entity.anchor.x * box.width);
    element.set("y", box.y + entity.anchor.y * box.height);
}

void LevelEditor::setKindOf(const Entity& entity, const std::string& kind) {
    XmlElement& element = object(entity.id);
    element.set(element.has("class") ? "class" : "type", kind, element.has("gid") ? "gid" : "x");
}

void LevelEditor::removeEntities(const std::vector<int>& ids) {
    const std::set<int> gone(ids.begin(), ids.end());
    tiled::takeObjectIds(m_map, 0);
    for (const PlacedLayer& layer : tiled::layersOf(m_map, "objectgroup"))
        layer.element->remove([&](const XmlElement& element) { return gone.contains(element.whole("id")); });
    m_map.forEach([&](XmlElement& property) {
        if (property.name() == "property" && property.get("type") == "object" && gone.contains(property.whole("value")))
            property.set("value", 0);
    });
    m_objects.clear();
}

void LevelEditor::setValue(int id, const KindField& field, const std::optional<std::string>& value) {
    XmlElement& owner = id == 0 ? m_map : object(id);
    const FieldValues values = valuesOf(owner, id == 0);
    const bool isSet = values.contains(field.name);
    if (!isSet && id != 0 && setOwnValue(owner, field.name, value))
        return;
    tiled::TiledProperty property =
        isSet ? values.at(field.name) : tiled::TiledProperty{field.name, field.tiledType(), {}};
    if (id == 0)
        m_objects.clear();
    if (!value)
        return tiled::removeProperty(owner, property.name);
    if (property.type == "int" && value->find('.') != std::string::npos)
        property.type = "float";
    property.type = field.type == FieldType::Level ? field.tiledType() : property.type;
    property.value = *value;
    if (isLevelValue(property))
        property.value = tiled::pathWithin(m_path, property.value);
    tiled::setProperty(owner, property);
}

} // namespace assets
