#include "assets/building/map_include.h"

#include "assets/building/asset_include.h"

#include <algorithm>

namespace assets {
namespace {

std::vector<const LevelLayer*> chosenLayers(const Level& map, const std::vector<std::string>& names) {
    std::vector<const LevelLayer*> layers;
    std::string known;
    for (const LevelLayer& layer : map.layers) {
        known += (known.empty() ? "" : ", ") + layer.key;
        if (names.empty())
            layers.push_back(&layer);
    }
    if (known.empty())
        throw cart::Error(cart::Message::tr("%1: the map has no tile layer").arg(map.path));
    for (const std::string& name : names) {
        if (!layers.emplace_back(map.layer(keyOf(name, "layer"))))
            throw cart::Error(
                cart::Message::tr("%1: there is no tile layer '%2'. It has: %3").arg(map.path).arg(name).arg(known));
    }
    return layers;
}

} // namespace

MapInclude MapInclude::of(const std::string& name, const std::vector<Level>& maps,
                          const std::vector<std::string>& layers, Packing packing) {
    using cart::Message;
    MapInclude include;
    std::vector<PackedLayers::Cells> cells;
    std::vector<int> counts;
    for (const Level& map : maps) {
        if (map.width * map.height > 0x8000)
            throw cart::Error(Message::tr("%1: %2").arg(map.path).arg(*excessOf({map.width, map.height}, 1)),
                              cart::Error::Kind::TooLarge);
        const std::vector<const LevelLayer*> chosen = chosenLayers(map, layers);
        counts.push_back(static_cast<int>(chosen.size()));
        for (const LevelLayer* layer : chosen) {
            const std::vector<uint8_t>& tiles = layer->tiles.values;
            const bool isGuide = layers.empty() && std::ranges::max(tiles) == 0;
            for (const Message& remark : remarksOnCells(map, *layer)) {
                if (!isGuide)
                    throw cart::Error(Message::tr("a cart's map cannot hold this. %1").arg(remark));
                include.remarks.push_back(leftOutOfGame(remark));
            }
            cells.push_back({{reinterpret_cast<const char*>(tiles.data()), tiles.size()}, map.width});
        }
        if (!map.entities.empty())
            include.remarks.push_back(leftOutOfGame(
                Message::tr("%1: its objects (%2), which only a world has").arg(map.path).arg(map.entities.size())));
        std::ranges::transform(map.remarks, std::back_inserter(include.remarks), leftOutOfGame);
    }
    const PackedLayers packed = PackedLayers::of(cells, packing, {});
    packed.checkSize(name);
    if (packing == Packing::Small && packed.packing != packing)
        include.remarks.push_back(tooSlowForSmall(name));
    include.code =
        includeOf('\n' + std::string(packed.decoder()) + '\n' + layersFunction(name, packed, counts, include.bytes));
    include.bytes += static_cast<int>(packed.bytes.size());
    return include;
}

} // namespace assets
