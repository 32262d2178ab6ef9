#include "assets/worlds/world_editor.h"

#include "tiled/references.h"

#include <algorithm>
#include <utility>

namespace assets {

using cart::Message;
using tiled::XmlElement;

namespace {

/// What a value becomes when its field changes. A choice that has got another name follows that.
std::optional<std::string> converted(const std::string& value, const KindField& old, const KindField& now) {
    using enum FieldType;
    const auto has = [](const KindField& field, const std::string& choice) {
        return std::ranges::count(field.choices, choice) > 0;
    };
    if (now.type == Choice) {
        const size_t place = std::ranges::find(old.choices, value) - old.choices.begin();
        if (has(now, value) || (old.type == Choice && !has(old, value)))
            return value;
        const bool isRenamed =
            place < old.choices.size() && old.choices.size() == now.choices.size() && !has(old, now.choices[place]);
        return isRenamed ? std::optional(now.choices[place]) : std::nullopt;
    }
    const bool isWord = old.type == Text || old.type == Choice;
    const bool fits = now.type == old.type || (now.type == Text && (isWord || old.type == Number)) ||
                      (now.type == Number && isWord && tiled::numberIn(value, 1e9) != 1e9) ||
                      (now.type == Path && old.type == Point);
    return fits ? std::optional(value) : std::nullopt;
}

} // namespace

World newWorld(const std::string& path) {
    World world;
    world.path = path;
    world.text = std::make_shared<const std::string>();
    return world;
}

FileChanges WorldEditor::changes() const {
    FileChanges files = m_copies;
    for (const auto& [path, editor] : m_levels)
        files[path] = editor.text();
    if (m_tileset)
        files[m_world.kindsPath()] = m_tileset->write();
    if (m_changesFile || m_world.text->empty())
        files[m_world.path] = m_file.write(*m_world.text);
    return files;
}

LevelEditor& WorldEditor::level(int index) {
    const WorldLevel& entry = m_world.levels.at(index);
    if (!entry.level)
        throw cart::Error(*entry.failure);
    return m_levels.try_emplace(entry.path, m_world, *entry.level).first->second;
}

void WorldEditor::forEachLevel(const std::function<void(int, const Level&)>& visit) const {
    for (int index = 0; const WorldLevel& entry : m_world.levels) {
        if (!entry.level)
            throw cart::Error(*entry.failure);
        visit(index++, *entry.level);
    }
}

void WorldEditor::addFile(const std::string& path, tiled::MapSize size, int x, int y,
                          const std::optional<std::string>& text) {
    if (m_file.maps.size() == tiled::WorldFile::mostMaps)
        throw cart::Error(Message::tr("%1: it has %2 levels, and the most is %3")
                              .arg(m_world.path)
                              .arg(m_file.maps.size() + 1)
                              .arg(m_file.maps.size()));
    m_file.maps.push_back(
        {tiled::pathWithin(m_world.path, path), x, y, size.width * cart::spriteSide, size.height * cart::spriteSide});
    m_changesFile = true;
    if (text)
        m_copies[path] = *text;
}

LevelEditor& WorldEditor::addLevel(const std::string& name, tiled::MapSize size, int x, int y) {
    const std::string path = tiled::pathFrom(m_world.path, name + ".tmx");
    addFile(path, size, x, y);
    tileset(); // whose presence has the sheet's picture written
    return m_levels.try_emplace(path, m_world, path, size).first->second;
}

void WorldEditor::removeLevel(int index) {
    m_file.maps.erase(m_file.maps.begin() + index);
    m_changesFile = true;
}

void WorldEditor::moveLevel(int index, int x, int y) {
    m_file.maps.at(index).x = x;
    m_file.maps.at(index).y = y;
    m_changesFile = true;
}

void WorldEditor::resizeLevel(int index, tiled::MapSize size, int right, int down) {
    level(index).resize(size, right, down);
    tiled::WorldFile::Map& map = m_file.maps.at(index);
    map.width = size.width * cart::spriteSide;
    map.height = size.height * cart::spriteSide;
    moveLevel(index, map.x - right * cart::spriteSide, map.y - down * cart::spriteSide);
    // The level's own points count from its corner.
    const Level& old = *m_world.levels[index].level;
    for (const KindField& field : m_world.levelKind.fields) {
        if ((field.type != FieldType::Point && field.type != FieldType::Path) || !old.values.contains(field.name))
            continue;
        std::vector<FieldPoint> points = pointsIn(old.values.at(field.name).value);
        for (FieldPoint& point : points)
            point = {point.x + right * cart::spriteSide, point.y + down * cart::spriteSide};
        level(index).setValue(0, field, pointsText(points));
    }
}

void WorldEditor::swapLevels(int one, int other) {
    std::swap(m_file.maps.at(one), m_file.maps.at(other));
    m_changesFile = true;
}

void WorldEditor::renameLayer(const std::string& layer, const std::string& name) {
    forEachLevel(
        [&](int index, const Level& one) { one.layer(layer) ? level(index).renameLayer(layer, name) : void(); });
}

void WorldEditor::removeLayer(const std::string& layer) {
    forEachLevel([&](int index, const Level& one) { one.layer(layer) ? level(index).removeLayer(layer) : void(); });
}

void WorldEditor::swapLayers(const std::string& one, const std::string& other) {
    bool isFirst = true;
    forEachLevel([&](int index, const Level& own) {
        if (!own.layer(one) && !own.layer(other))
            return;
        // The first level that has either decides their order, and so needs both.
        for (const std::string& key : {one, other}) {
            if (isFirst && !own.layer(key))
                level(index).setShown(key, true);
        }
        isFirst = false;
        level(index).swapLayers(one, other);
    });
}

void WorldEditor::renumberSprites(const SpriteNumbers& numbers) {
    std::bitset<cart::spriteCount> moved;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite)
        moved[sprite] = numbers[sprite] != sprite;
    forEachLevel([&](int index, const Level& one) {
        if ((one.sprites() & moved).any())
            level(index).renumberSprites(one, numbers);
    });
    for (EntityKind kind : m_world.kinds) {
        if (kind.tile < 0 || kind.sprite == 0 || !moved[kind.sprite])
            continue;
        kind.sprite = numbers[kind.sprite];
        setKind({}, kind);
    }
}

XmlElement& WorldEditor::tileset() {
    if (!m_tileset && m_world.kindsText)
        m_tileset = XmlElement::read(*m_world.kindsText, m_world.kindsPath());
    if (!m_tileset) {
        m_tileset.emplace("tileset", XmlElement::Attributes{{"version", "1.10"},
                                                            {"name", "kinds"},
                                                            {"tilewidth", "8"},
                                                            {"tileheight", "8"},
                                                            {"tilecount", "0"},
                                                            {"columns", "0"},
                                                            {"objectalignment", "topleft"}});
        tiled::setProperty(*m_tileset, {"cartwright", "int", "1"});
    }
    return *m_tileset;
}

void WorldEditor::followFields(int index, const Entity* entity, const EntityKind& before, const EntityKind& after,
                               const std::map<std::string, std::string>& oldFields) {
    const FieldValues& values = entity ? entity->values : m_world.levels[index].level->values;
    const int id = entity ? entity->id : 0;
    std::vector<std::pair<const KindField*, std::string>> moved;
    for (const auto& [name, property] : values) {
        const KindField& old = *before.find(name);
        const auto renamed = std::ranges::find(oldFields, name, [](const auto& names) { return names.second; });
        const KindField* const now = renamed == oldFields.end() ? nullptr : after.find(renamed->first);
        const std::optional<std::string> value = now ? converted(property.value, old, *now) : std::nullopt;
        if (value == property.value && now->name == name && now->tiledType() == old.tiledType())
            continue;
        level(index).setValue(id, old, std::nullopt);
        if (value)
            moved.emplace_back(now, *value);
        else
            ++m_clearedValues;
    }
    for (const auto& [field, value] : moved)
        level(index).setValue(id, *field, value);
}

void WorldEditor::writeKind(EntityKind& kind) {
    std::vector<XmlElement>& tiles = tileset().children();
    auto tile = std::ranges::find_if(
        tiles, [&](const XmlElement& one) { return one.name() == "tile" && one.whole("id") == kind.tile; });
    if (tile == tiles.end()) {
        kind.tile = 0;
        for (const XmlElement& one : tiles)
            kind.tile = std::max(kind.tile, one.whole("id", -1) + 1);
        tile = tiles.insert(tile, XmlElement("tile", {{"id", std::to_string(kind.tile)}}));
        m_tileset->set("tilecount", static_cast<double>(std::ranges::count(tiles, "tile", &XmlElement::name)));
    }
    EntityKind spelled = kind;
    for (KindField& field : spelled.fields) {
        if (field.type == FieldType::Level && !field.usual.value_or("").empty())
            field.usual = tiled::pathWithin(m_world.kindsPath(), *field.usual);
    }
    assets::setKind(*tile, spelled, World::pictureName);
}

void WorldEditor::setKind(const std::string& old, EntityKind kind,
                          const std::map<std::string, std::string>& oldFields) {
    const EntityKind* const before = m_world.kind(old);
    const bool isOfLevels = kind.name == EntityKind::levelName;
    if (!before && !isOfLevels && !m_world.kind(kind.name) && m_kinds.size() == EntityKind::mostKinds)
        throw cart::Error(Message::tr("%1: a world has at most %2 kinds of entity, with %3 fields each")
                              .arg(m_world.path)
                              .arg(EntityKind::mostKinds)
                              .arg(EntityKind::mostFields));
    kind.tile = before ? before->tile : kind.tile;
    writeKind(kind);
    std::erase_if(m_kinds, [&](const EntityKind& one) { return one.name == old || one.name == kind.name; });
    for (EntityKind& other : m_kinds) {
        if (kind.isPlayer && other.tile >= 0 && std::exchange(other.isPlayer, false))
            writeKind(other);
    }
    if (!isOfLevels)
        m_kinds.push_back(kind);
    if (!before)
        return;
    forEachLevel([&](int index, const Level& one) {
        if (isOfLevels)
            followFields(index, nullptr, *before, kind, oldFields);
        for (const Entity& entity : one.entities) {
            if (entity.kind != old)
                continue;
            if (kind.name != old)
                level(index).setKindOf(entity, kind.name);
            const EntityBox resized{entity.box.x, entity.box.y, 1.0 * kind.width, 1.0 * kind.height};
            if (entity.box.width == before->width && entity.box.height == before->height && resized != entity.box)
                level(index).place(entity, resized);
            followFields(index, &entity, *before, kind, oldFields);
        }
    });
}

void WorldEditor::removeKind(const std::string& name) {
    const int tile = m_world.kind(name)->tile;
    if (tile >= 0) {
        tileset().remove([tile](const XmlElement& one) { return one.name() == "tile" && one.whole("id") == tile; });
        m_tileset->set("tilecount",
                       static_cast<double>(std::ranges::count(m_tileset->children(), "tile", &XmlElement::name)));
    }
    std::erase_if(m_kinds, [&](const EntityKind& one) { return one.name == name; });
    forEachLevel([&](int index, const Level& one) {
        std::vector<int> ids;
        for (const Entity& entity : one.entities) {
            if (entity.kind == name)
                ids.push_back(entity.id);
        }
        if (!ids.empty())
            level(index).removeEntities(ids);
    });
}

} // namespace assets
