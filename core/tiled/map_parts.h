#pragma once

#include "tiled/cells.h"

/// The parts of a .tmx file, among its elements.
namespace tiled {

/// Of a map that is read at all.
constexpr int longestSide = 4096;
constexpr int mostCells = 1 << 18;
constexpr size_t mostLayers = 32;

struct MapSize {
    int width = 0, height = 0;

    int64_t cells() const { return int64_t{width} * height; }
    bool isReadable() const;
    bool operator==(const MapSize&) const = default;
};
MapSize sizeOf(const XmlElement& map);

/// An orthogonal, finite map of tiles that are 8 pixels a side.
XmlElement newMap(MapSize size);
/// What was at the top left is then that many cells right and down. Throws cart::Error if a layer is damaged.
void resizeMap(XmlElement& map, MapSize size, int right, int down);

/// A layer, with what the groups around it make of it.
struct PlacedLayer {
    XmlElement* element;
    XmlElement* parent;
    bool isVisible = true, isLocked = false, isShifted = false;
    double opacity = 1;
};
/// Those of one kind, "layer", "objectgroup" or "imagelayer", from back to front.
std::vector<PlacedLayer> layersOf(XmlElement& map, std::string_view kind);
/// One that is yet to be added to the map. It has the next free number.
XmlElement newLayer(XmlElement& map, const std::string& kind, const std::string& name);

struct PlacedObject {
    XmlElement* element;
    PlacedLayer layer;
    /// Its own; or a free one if it has none, or shares one.
    int id;
};
std::vector<PlacedObject> objectsOf(XmlElement& map);
/// The first of that many free numbers, which the map then counts as taken.
int takeObjectIds(XmlElement& map, int count = 1);
/// Of an object or a tile. Tiled has had two words for it.
const std::string& classOf(const XmlElement& element);

struct TiledProperty {
    std::string name;
    /// Tiled's word for it. Empty for a string.
    std::string type;
    std::string value;

    bool operator==(const TiledProperty&) const = default;
};
/// Of a map, an object, a tile or a tileset.
std::vector<TiledProperty> propertiesOf(const XmlElement& owner);
/// In place of any of its name.
void setProperty(XmlElement& owner, const TiledProperty& property);
void removeProperty(XmlElement& owner, const std::string& name);

} // namespace tiled
