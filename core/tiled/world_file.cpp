#include "tiled/world_file.h"

#include "cart/model/error.h"
#include "tiled/json_text.h"

#include <algorithm>
#include <cmath>

namespace tiled {
namespace {

int wholeIn(const Json& map, const char* key) {
    return map.contains(key) && map[key].is_number()
               ? static_cast<int>(std::lround(std::clamp(map[key].get<double>(), -1e8, 1e8)))
               : 0;
}

} // namespace

WorldFile WorldFile::read(std::string_view text, const std::string& file) {
    using cart::Message;
    const Json json = readJson(text, file);
    const Json maps = json.value("maps", Json::array());
    const auto isMap = [](const Json& map) { return map.is_object() && map.value("fileName", Json()).is_string(); };
    WorldFile world{{}, !json.value("patterns", Json()).empty()};
    if (!maps.is_array() || !std::ranges::all_of(maps, isMap) ||
        (!json.contains("maps") && json.value("type", Json()) != "world" && !world.hasPatterns))
        throw cart::Error(Message::tr("%1: this is not a world of Tiled's, with a list of maps").arg(file));
    if (maps.size() > mostMaps)
        throw cart::Error(
            Message::tr("%1: it has %2 levels, and the most is %3").arg(file).arg(maps.size()).arg(mostMaps));
    for (const Json& map : maps)
        world.maps.push_back(
            {map["fileName"], wholeIn(map, "x"), wholeIn(map, "y"), wholeIn(map, "width"), wholeIn(map, "height")});
    return world;
}

std::string WorldFile::write(std::string_view model) const {
    const Json before = model.empty() ? Json{{"maps", nullptr}, {"onlyShowAdjacentMaps", false}, {"type", "world"}}
                                      : readJson(model, {});
    std::map<std::string, Json> known;
    for (const Json& map : before.value("maps", Json()))
        known.try_emplace(map["fileName"], map);
    Json json = before;
    json["maps"] = Json::array();
    for (const Map& map : maps) {
        const bool isNew = !known.contains(map.path);
        Json entry = isNew ? Json{{"fileName", map.path}} : known[map.path];
        for (const auto& [key, value] :
             {std::pair("height", map.height), {"width", map.width}, {"x", map.x}, {"y", map.y}}) {
            if (isNew || wholeIn(entry, key) != value)
                entry[key] = value;
        }
        json["maps"].push_back(std::move(entry));
    }
    return json == before ? std::string(model) : jsonLike(model, json);
}

} // namespace tiled
