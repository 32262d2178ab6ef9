#include "map/tmx.h"

#include "assets/worlds/level_editor.h"

namespace map {

std::string toTmx(const canvas::Block& tiles, const QString& sheetName) {
    tiled::XmlElement map = tiled::newMap({tiles.width, tiles.height});
    map.add(assets::sheetTileset(sheetName.toStdString()));
    tiled::TileIds ids;
    for (const uint8_t tile : tiles.values)
        ids.push_back(tile ? tile + 1 : 0);
    tiled::setIds(map.add(tiled::newLayer(map, "layer", "map")), ids, tiles.width);
    return map.write();
}

} // namespace map
