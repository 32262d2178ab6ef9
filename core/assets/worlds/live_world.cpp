#include "assets/worlds/live_world.h"

#include "cart/model/p8scii.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace assets {
namespace {

using cart::LevelFields;
using cart::LevelValue;
using cart::Message;
using cart::fixed::Raw;

/// Rounded, which is what PICO-8 shows as that numeral.
Raw rawOf(double number) {
    return static_cast<Raw>(
        std::clamp<int64_t>(std::llround(std::clamp(number, -1e6, 1e6) * cart::fixed::one), INT32_MIN, INT32_MAX));
}

class LevelConverter {
public:
    LevelConverter(const World& world, const Level& level, std::vector<Message>& remarks)
        : m_world(world), m_level(level), m_remarks(remarks) {
        for (const Entity& entity : level.entities)
            m_ids.insert(entity.id);
    }

    /// Of the level itself, for null.
    LevelFields fieldsOf(const Entity* entity) {
        const EntityKind& kind = entity ? *m_world.kind(entity->kind) : m_world.levelKind;
        const EntityBox box = entity ? entity->box : EntityBox();
        LevelFields fields;
        if (entity)
            fields = {{"kind", cart::toP8scii(kind.name)},
                      {"x", rawOf(box.x)},
                      {"y", rawOf(box.y)},
                      {"w", rawOf(box.width)},
                      {"h", rawOf(box.height)},
                      {"sprite", rawOf(entity->sprite.value_or(kind.sprite))}};
        for (const KindField& field : kind.fields) {
            const std::string* const text = World::valueOf(m_level, entity, field);
            if (std::optional<LevelValue> value = text ? valueOf(field, *text, box) : std::nullopt)
                fields[cart::toP8scii(field.name)] = std::move(*value);
        }
        return fields;
    }

private:
    void leaveOut(const Message& what, const KindField& field, const std::string& text) {
        if (m_said.insert(field.name).second)
            m_remarks.push_back(what.arg(m_level.path).arg(field.name).arg(text.substr(0, 40)));
    }

    std::optional<LevelValue> valueOf(const KindField& field, const std::string& text, const EntityBox& box) {
        switch (field.type) {
        case FieldType::Number:
            if (const double number = tiled::numberIn(text, 1e9); number >= -32768 && number < 32768)
                return rawOf(number);
            leaveOut(Message::tr("%1: in field %2, '%3', which is no number from -32768 to 32767"), field, text);
            return std::nullopt;
        case FieldType::Flag: return text == "true";
        case FieldType::Text:
        case FieldType::Choice: return cart::toP8scii(text);
        case FieldType::Level:
            if (m_world.indexOf(text) >= 0)
                return cart::toP8scii(m_world.levels[m_world.indexOf(text)].name);
            if (!text.empty())
                leaveOut(Message::tr("%1: in field %2, '%3', which is no level of the world"), field, text);
            return std::nullopt;
        case FieldType::Entity: {
            const auto id = static_cast<int>(std::clamp(tiled::numberIn(text), 0.0, 2e9));
            return m_ids.contains(id) ? std::optional<LevelValue>(cart::EntityLink{id}) : std::nullopt;
        }
        default: break;
        }
        std::vector<cart::LevelPoint> points;
        for (const auto& [x, y] : pointsIn(text))
            points.push_back({rawOf(box.x + x), rawOf(box.y + y)});
        if (field.type == FieldType::Path)
            return points;
        return points.empty() ? std::nullopt : std::optional<LevelValue>(points.front());
    }

    const World& m_world;
    const Level& m_level;
    std::vector<Message>& m_remarks;
    std::set<int> m_ids;
    std::set<std::string> m_said;
};

} // namespace

cart::LiveLevel liveLevelOf(const World& world, int index, const GameLayers& layers, std::vector<Message>& remarks) {
    const WorldLevel& entry = world.levels[index];
    if (!entry.level)
        throw cart::Error(*entry.failure);
    const Level& level = *entry.level;
    if (const std::optional<Message> excess = excessOf(entry.size(), layers.all.size()))
        throw cart::Error(Message::tr("%1: %2").arg(level.path).arg(*excess), cart::Error::Kind::TooLarge);
    for (const LevelLayer& layer : level.layers) {
        if (std::ranges::count(layers.all, layer.key) > 0)
            std::ranges::move(remarksOnCells(level, layer), std::back_inserter(remarks));
    }
    std::ranges::copy(level.remarks, std::back_inserter(remarks));

    LevelConverter converter(world, level, remarks);
    cart::LiveLevel live{
        cart::toP8scii(entry.name), level.width, liveLayersOf(level, layers), converter.fieldsOf(nullptr), {}};
    live.fields.merge(LevelFields{{"number", rawOf(index + 1)},
                                  {"name", live.name},
                                  {"x", rawOf(entry.x / double{cart::spriteSide})},
                                  {"y", rawOf(entry.y / double{cart::spriteSide})},
                                  {"width", rawOf(level.width)},
                                  {"height", rawOf(level.height)}});
    const std::array<int, 4> neighbours = neighboursOf(world, index);
    for (int side = 0; const char* const name : {"left", "right", "up", "down"}) {
        if (const int neighbour = neighbours[side++]; neighbour >= 0)
            live.fields[name] = rawOf(neighbour + 1);
    }
    for (const Entity& entity : level.entities)
        live.entities.push_back({entity.id, converter.fieldsOf(&entity)});
    return live;
}

GameLayers GameLayers::of(const World& world, const project::Asset& asset) {
    GameLayers layers;
    for (const std::string& key : world.layers) {
        const auto use = asset.layers.find(key);
        if ((use != asset.layers.end() && use->second == project::LayerUse::LeftOut) || world.isGuide(key))
            continue;
        layers.all.push_back(key);
        if (layers.main.empty() || use != asset.layers.end())
            layers.main = key;
    }
    return layers;
}

std::vector<cart::LiveLevel::Layer> liveLayersOf(const Level& level, const GameLayers& layers) {
    const int pages = (level.width * level.height + 255) / 256;
    std::vector<cart::LiveLevel::Layer> live;
    for (int page = 256 - pages; const std::string& key : layers.all) {
        const LevelLayer* const layer = level.layer(key);
        std::string cells = layer ? std::string(layer->tiles.values.begin(), layer->tiles.values.end()) : "";
        cells.resize(256 * pages);
        live.push_back({cart::toP8scii(key), key == layers.main ? 256 - pages : page -= pages, std::move(cells)});
    }
    return live;
}

cart::LiveWorld liveWorldOf(const World& world, const GameLayers& layers, std::vector<Message>& remarks) {
    cart::LiveWorld live;
    if (world.file.hasPatterns)
        remarks.push_back(Message::tr("%1: the maps that it takes in by a pattern").arg(world.path));
    for (int index = 0; index < std::ssize(world.levels); ++index)
        live.levels.push_back(std::make_shared<const cart::LiveLevel>(liveLevelOf(world, index, layers, remarks)));
    if (const EntityKind* const player = world.player()) {
        const Entity entity{0, player->name, {0, 0, 1.0 * player->width, 1.0 * player->height}};
        std::vector<Message> unused;
        live.player = LevelConverter(world, Level(), unused).fieldsOf(&entity);
    }
    return live;
}

std::array<int, 4> neighboursOf(const World& world, int index) {
    // For each axis: where a level starts and ends.
    const auto edgesOf = [&](int which) {
        const WorldLevel& entry = world.levels[which];
        return std::array{entry.x, entry.x + entry.size().width * cart::spriteSide, entry.y,
                          entry.y + entry.size().height * cart::spriteSide};
    };
    const std::array own = edgesOf(index);
    std::array found{-1, -1, -1, -1};
    std::array longest{0, 0, 0, 0};
    for (int other = 0; other < std::ssize(world.levels); ++other) {
        const std::array edges = edgesOf(other);
        for (int side = 0; side < 4; ++side) {
            const int along = side < 2 ? 2 : 0;
            const int shared = std::min(own[along + 1], edges[along + 1]) - std::max(own[along], edges[along]);
            if (own[side] == edges[side ^ 1] && shared > longest[side]) {
                longest[side] = shared;
                found[side] = other;
            }
        }
    }
    return found;
}

} // namespace assets
