#include "tiled/json_text.h"
#include "tiled/merging.h"
#include "tiled/world_file.h"

namespace tiled {
namespace {

/// By key, but for the list of maps. Where a map lies is one thing.
void mergeMembers(const Json& base, Json& ours, const Json& theirs, const std::string& place, Referee& referee) {
    const Json before = ours;
    Json all = ours;
    all.update(theirs);
    for (const auto& member : all.items()) {
        const std::string& key = member.key();
        const auto valueIn = [&key](const Json& side) {
            return key == "x" || key == "y" ? Json::array({side.value("x", Json()), side.value("y", Json())})
                                            : side.value(key, Json());
        };
        if (key == "maps" || !referee.prefersTheirs(valueIn(base), valueIn(before), valueIn(theirs), [&] {
                return cart::Message::verbatim(place.empty() ? key : place);
            }))
            continue;
        if (theirs.contains(key))
            ours[key] = theirs[key];
        else
            ours.erase(key);
    }
}

} // namespace

std::string mergeWorlds(const std::string& base, const std::string& ours, const std::string& theirs, Referee& referee) {
    const auto read = [](const std::string& text) {
        WorldFile::read(text, {});
        Json json = readJson(text, {});
        json.emplace("maps", Json::array());
        return json;
    };
    const Json old = read(base);
    const Json mine = read(ours);
    const Json other = read(theirs);
    const auto mapsOf = [](const Json& world) {
        return KeyedItems<const Json>(world["maps"],
                                      [](const Json& map) { return map["fileName"].get<std::string>(); });
    };
    const std::array sides{mapsOf(old), mapsOf(mine), mapsOf(other)};
    Json merged = mine;
    mergeMembers(old, merged, other, {}, referee);
    merged["maps"].clear();
    for (const std::string& key : mergedOrder(sides[0].keys, sides[1].keys, sides[2].keys)) {
        const auto mapIn = [&](int side) { return sides[side].find(key) ? *sides[side].find(key) : Json(); };
        const std::string name = key.substr(0, key.rfind('\n'));
        Json map = mapIn(1);
        if (!map.is_null() && !mapIn(2).is_null())
            mergeMembers(mapIn(0).is_null() ? Json::object() : mapIn(0), map, mapIn(2), name, referee);
        else if (referee.prefersTheirs(mapIn(0), map, mapIn(2), [&] { return cart::Message::verbatim(name); }))
            map = mapIn(2);
        if (!map.is_null())
            merged["maps"].push_back(std::move(map));
    }
    return merged == mine ? ours : jsonLike(ours, merged);
}

} // namespace tiled
