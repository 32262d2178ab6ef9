#include "tiled/map_parts.h"

#include <algorithm>
#include <set>

namespace tiled {
namespace {

void findLayers(const PlacedLayer& group, std::string_view kind, std::vector<PlacedLayer>& found) {
    for (XmlElement& child : group.element->children()) {
        if (child.name() != kind && child.name() != "group")
            continue;
        const PlacedLayer layer{&child,
                                group.element,
                                group.isVisible && child.get("visible") != "0",
                                group.isLocked || child.get("locked") == "1",
                                group.isShifted || child.number("offsetx") != 0 || child.number("offsety") != 0 ||
                                    child.number("parallaxx", 1) != 1 || child.number("parallaxy", 1) != 1,
                                group.opacity * std::clamp(child.number("opacity", 1), 0.0, 1.0)};
        if (child.name() == kind)
            found.push_back(layer);
        if (child.name() == "group")
            findLayers(layer, kind, found);
    }
}

int firstFreeObjectId(XmlElement& map) {
    int id = std::max(map.whole("nextobjectid"), 1);
    for (const PlacedLayer& layer : layersOf(map, "objectgroup"))
        for (const XmlElement& object : layer.element->children())
            id = std::max(id, object.whole("id") + 1);
    return id;
}

} // namespace

bool MapSize::isReadable() const {
    return std::min(width, height) > 0 && std::max(width, height) <= longestSide && cells() <= mostCells;
}

MapSize sizeOf(const XmlElement& map) {
    return {map.whole("width"), map.whole("height")};
}

XmlElement newMap(MapSize size) {
    return XmlElement("map", {{"version", "1.10"},
                              {"orientation", "orthogonal"},
                              {"renderorder", "right-down"},
                              {"width", std::to_string(size.width)},
                              {"height", std::to_string(size.height)},
                              {"tilewidth", "8"},
                              {"tileheight", "8"},
                              {"infinite", "0"},
                              {"backgroundcolor", "#000000"},
                              {"nextlayerid", "1"},
                              {"nextobjectid", "1"}});
}

void resizeMap(XmlElement& map, MapSize size, int right, int down) {
    const MapSize old = sizeOf(map);
    const auto setSize = [size](XmlElement& element) {
        element.set("width", size.width);
        element.set("height", size.height);
    };
    for (const PlacedLayer& layer : layersOf(map, "layer")) {
        const TileIds before = idsOf(*layer.element, old.cells(), {});
        TileIds after(size.cells());
        for (int y = std::max(down, 0); y < std::min(size.height, old.height + down); ++y)
            for (int x = std::max(right, 0); x < std::min(size.width, old.width + right); ++x)
                after[y * size.width + x] = before[(y - down) * old.width + x - right];
        if (XmlElement& data = *layer.element->child("data"); data.get("encoding") == "csv")
            data.setText({}); // its rows have another length
        setIds(*layer.element, after, size.width);
        setSize(*layer.element);
    }
    for (const PlacedObject& object : objectsOf(map)) {
        object.element->set("x", object.element->number("x") + right * map.number("tilewidth"));
        object.element->set("y", object.element->number("y") + down * map.number("tileheight"));
    }
    setSize(map);
}

std::vector<PlacedLayer> layersOf(XmlElement& map, std::string_view kind) {
    std::vector<PlacedLayer> found;
    findLayers({&map, nullptr}, kind, found);
    return found;
}

XmlElement newLayer(XmlElement& map, const std::string& kind, const std::string& name) {
    int id = std::max(map.whole("nextlayerid"), 1);
    for (const char* const any : {"layer", "objectgroup", "imagelayer", "group"})
        for (const PlacedLayer& layer : layersOf(map, any))
            id = std::max(id, layer.element->whole("id") + 1);
    map.set("nextlayerid", id + 1);
    XmlElement layer(kind, {{"id", std::to_string(id)}, {"name", name}});
    if (const MapSize size = sizeOf(map); kind == "layer") {
        layer.set("width", size.width);
        layer.set("height", size.height);
        setIds(layer, TileIds(size.cells()), size.width);
    }
    return layer;
}

std::vector<PlacedObject> objectsOf(XmlElement& map) {
    std::vector<PlacedObject> objects;
    std::set<int> taken;
    int next = firstFreeObjectId(map);
    for (const PlacedLayer& layer : layersOf(map, "objectgroup")) {
        for (XmlElement& object : layer.element->children()) {
            if (const int id = object.whole("id"); object.name() == "object")
                objects.push_back({&object, layer, id > 0 && taken.insert(id).second ? id : next++});
        }
    }
    return objects;
}

int takeObjectIds(XmlElement& map, int count) {
    for (const PlacedObject& object : objectsOf(map))
        object.element->set("id", object.id);
    const int first = firstFreeObjectId(map);
    map.set("nextobjectid", first + count);
    return first;
}

const std::string& classOf(const XmlElement& element) {
    return element.get(element.has("class") ? "class" : "type");
}

std::vector<TiledProperty> propertiesOf(const XmlElement& owner) {
    std::vector<TiledProperty> found;
    if (const XmlElement* const list = owner.child("properties")) {
        for (const XmlElement& one : list->children())
            found.push_back({one.get("name"), one.get("type") == "string" ? "" : one.get("type"),
                             one.has("value") ? one.get("value") : one.text()});
    }
    return found;
}

void setProperty(XmlElement& owner, const TiledProperty& property) {
    if (std::ranges::count(propertiesOf(owner), property) > 0)
        return;
    XmlElement& list = owner.child("properties") ? *owner.child("properties") : owner.add(XmlElement("properties"), 0);
    const auto nameOf = [](const XmlElement& one) { return one.get("name"); };
    auto& all = list.children();
    const auto known = std::ranges::find(all, property.name, nameOf);
    // Tiled keeps them in the order of their names.
    const auto next = std::ranges::find_if(all, [&](const XmlElement& one) { return nameOf(one) > property.name; });
    XmlElement& element =
        known != all.end() ? *known : list.add(XmlElement("property", {{"name", property.name}}), next - all.begin());
    property.type.empty() ? element.unset("type") : element.set("type", property.type, "value");
    element.setText({});
    element.set("value", property.value);
}

void removeProperty(XmlElement& owner, const std::string& name) {
    if (XmlElement* const list = owner.child("properties"))
        list->remove([&](const XmlElement& one) { return one.get("name") == name; });
    owner.remove([](const XmlElement& one) { return one.name() == "properties" && one.children().empty(); });
}

} // namespace tiled
