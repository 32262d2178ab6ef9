#include "assets/worlds/world.h"

#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "tiled/references.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace assets {
namespace {

using cart::Error;
using cart::Message;

constexpr int kindsVersion = 1;

SharedText textIfThere(const std::string& path, const TextReader& reader) try {
    return reader(path);
} catch (const Error&) {
    return nullptr;
}

bool isCurrent(const Level& level, const TextReader& reader) {
    return level.text == reader(level.path) && std::ranges::all_of(level.parts, [&](const auto& part) {
               return part.second == textIfThere(part.first, reader);
           });
}

void readLevels(World& world, const TextReader& reader, const World* before) {
    std::map<std::string, std::shared_ptr<const Level>> known;
    for (const WorldLevel& old : before ? std::span(before->levels) : std::span<const WorldLevel>())
        known[old.path] = old.level;
    const std::string kindsPath = world.kindsPath();
    const bool hasSameList = before && before->text == world.text;
    std::set<std::string> names;
    int64_t cells = 0;
    for (const tiled::WorldFile::Map& map : world.file.maps) {
        WorldLevel& entry = world.levels.emplace_back(hasSameList ? before->levels[world.levels.size()] : WorldLevel());
        if (!hasSameList) {
            entry = {{}, tiled::pathFrom(world.path, map.path), map.x, map.y};
            entry.name = cart::lowerCase(std::filesystem::path(entry.path).stem().string());
            while (entry.name.empty() || !names.insert(cart::toP8scii(entry.name)).second)
                entry.name += '_';
        }
        try {
            const std::shared_ptr<const Level>& old = known[entry.path];
            entry.level = old && isCurrent(*old, reader)
                              ? old
                              : std::make_shared<const Level>(Level::read(entry.path, reader, kindsPath));
            entry.failure.reset();
            cells += entry.size().cells() * std::ssize(entry.level->layers);
        } catch (const Error& error) {
            entry.level = nullptr;
            entry.failure = error;
        }
        if (cells > World::mostCells)
            throw Error(Message::tr("%1: its layers have more than %2 cells").arg(world.path).arg(World::mostCells),
                        Error::Kind::TooLarge);
    }
}

/// A layer that is new goes just before the next of its level that is known.
void gatherLayers(std::vector<std::string>& keys, const Level& level) {
    size_t next = keys.size();
    for (const LevelLayer& layer : std::views::reverse(level.layers)) {
        const auto found = std::ranges::find(keys, layer.key);
        if (found == keys.end())
            keys.insert(keys.begin() + next, layer.key);
        else
            next = found - keys.begin();
    }
}

void readOwnKinds(World& world) {
    const tiled::XmlElement tileset = tiled::XmlElement::read(*world.kindsText, world.kindsPath());
    for (const tiled::TiledProperty& property : tiled::propertiesOf(tileset)) {
        if (property.name == "cartwright" && tiled::numberIn(property.value) > kindsVersion)
            throw Error(Message::tr("%1: this was kept by a newer Cartwright").arg(world.kindsPath()));
    }
    for (const tiled::XmlElement& tile : tileset.children()) {
        if (tile.name() != "tile" || tiled::classOf(tile).empty() || world.kinds.size() > EntityKind::mostKinds)
            continue;
        EntityKind kind = kindOf(tile);
        kind.tile = std::max(tile.whole("id"), 0);
        for (KindField& field : kind.fields) {
            if (field.type == FieldType::Level && !field.usual.value_or("").empty())
                field.usual = tiled::pathFrom(world.kindsPath(), *field.usual);
        }
        if (kind.name == EntityKind::levelName)
            world.levelKind = std::move(kind);
        else if (!world.kind(kind.name))
            world.kinds.push_back(std::move(kind));
    }
}

void gatherKinds(World& world, const Level& level) {
    for (const EntityKind& kind : level.kinds) {
        if (kind.name != EntityKind::levelName && !world.kind(kind.name))
            world.kinds.push_back(kind);
    }
    addFieldsFor(world.levelKind, level.values);
    for (const Entity& entity : level.entities) {
        auto kind = std::ranges::find(world.kinds, entity.kind, &EntityKind::name);
        const auto side = [](double pixels) {
            return pixels < 1 ? cart::spriteSide : std::min<int>(pixels, cart::layout::side);
        };
        if (kind == world.kinds.end() && world.kinds.size() > EntityKind::mostKinds)
            return;
        if (kind == world.kinds.end())
            kind = world.kinds.insert(
                kind, {entity.kind, entity.sprite.value_or(0), side(entity.box.width), side(entity.box.height)});
        addFieldsFor(*kind, entity.values);
        if (kind->tile < 0)
            addFieldsFor(*kind, entity.inherited);
    }
}

void checkCounts(const World& world) {
    if (world.layers.size() > tiled::mostLayers)
        throw Error(Message::tr("%1: it has more than %2 layers").arg(world.path).arg(tiled::mostLayers));
    const auto isCrowded = [](const EntityKind& kind) { return kind.fields.size() > EntityKind::mostFields; };
    if (world.kinds.size() > EntityKind::mostKinds || isCrowded(world.levelKind) ||
        std::ranges::any_of(world.kinds, isCrowded))
        throw Error(Message::tr("%1: a world has at most %2 kinds of entity, with %3 fields each")
                        .arg(world.path)
                        .arg(EntityKind::mostKinds)
                        .arg(EntityKind::mostFields));
}

} // namespace

World World::read(const std::string& path, const TextReader& reader, const World* before) {
    World world;
    world.path = path;
    world.text = reader(path);
    before = before && before->path == path ? before : nullptr;
    world.file = before && before->text == world.text ? before->file : tiled::WorldFile::read(*world.text, path);
    readLevels(world, reader, before);
    world.kindsText = textIfThere(world.kindsPath(), reader);
    if (world.kindsText && world.kindsText->empty())
        world.kindsText = nullptr;
    if (world.kindsText)
        readOwnKinds(world);
    for (const WorldLevel& entry : world.levels) {
        if (!entry.level)
            continue;
        // Its entities would lose their sprites and defaults unseen.
        if (!world.kindsText && entry.level->ownKinds.first != 0 && !entry.level->entities.empty())
            throw Error(Message::tr("%1: it is missing or empty, and %2 has entities of its kinds")
                            .arg(world.kindsPath())
                            .arg(entry.path));
        gatherLayers(world.layers, *entry.level);
        gatherKinds(world, *entry.level);
        checkCounts(world);
    }
    checkCounts(world);
    return world;
}

std::string World::kindsPath() const {
    return tiled::pathFrom(path, kindsName);
}

std::string World::picturePath() const {
    return tiled::pathFrom(path, pictureName);
}

const EntityKind* World::kind(std::string_view name) const {
    const auto found = std::ranges::find(kinds, name, &EntityKind::name);
    return name == EntityKind::levelName ? &levelKind : found == kinds.end() ? nullptr : &*found;
}

const EntityKind* World::player() const {
    if (const auto found = std::ranges::find_if(kinds, &EntityKind::isPlayer); found != kinds.end())
        return &*found;
    const EntityKind* const named = kind("player");
    return named && named->tile < 0 ? named : nullptr;
}

int World::indexOf(std::string_view level) const {
    const auto found =
        std::ranges::find_if(levels, [&](const WorldLevel& one) { return one.path == level || one.name == level; });
    return found == levels.end() ? -1 : static_cast<int>(found - levels.begin());
}

bool World::isGuide(const std::string& layer) const {
    bool hasForeignTiles = false;
    for (const WorldLevel& entry : levels) {
        const LevelLayer* const own = entry.level ? entry.level->layer(layer) : nullptr;
        if (own && std::ranges::any_of(own->tiles.values, std::identity()))
            return false;
        hasForeignTiles |= own && !own->foreign.empty();
    }
    return hasForeignTiles;
}

std::vector<std::string> World::files() const {
    std::set<std::string> all{path, kindsPath()};
    for (const WorldLevel& entry : levels) {
        all.insert(entry.path);
        for (const auto& part : entry.level ? entry.level->parts : std::map<std::string, SharedText>())
            all.insert(part.first);
    }
    return {all.begin(), all.end()};
}

const std::string* World::valueOf(const Level& level, const Entity* entity, const KindField& field) {
    for (const FieldValues* values :
         {entity ? &entity->values : &level.values, entity ? &entity->inherited : nullptr}) {
        if (values && values->contains(field.name))
            return &values->at(field.name).value;
    }
    return field.usual ? &*field.usual : nullptr;
}

} // namespace assets
