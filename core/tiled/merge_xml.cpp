#include "cart/model/error.h"
#include "tiled/map_parts.h"
#include "tiled/merging.h"

namespace tiled {
namespace {

using cart::Message;

std::string keyOf(const XmlElement& element) {
    for (const char* const attribute : {"firstgid", "id", "name"}) {
        if (element.has(attribute))
            return element.name() + ' ' + element.get(attribute);
    }
    return element.name();
}

/// Whether the cells of `base` lie that far right and down in `resized`. It goes by those that differ from the cell
/// before or above, since a plain area fits anywhere.
bool liesAt(XmlElement& base, XmlElement& resized, int right, int down) {
    const MapSize old = sizeOf(base);
    const MapSize size = sizeOf(resized);
    std::map<std::string, TileIds> layers;
    for (const PlacedLayer& layer : layersOf(resized, "layer"))
        layers[keyOf(*layer.element)] = idsOf(*layer.element, size.cells(), {});
    int marks = 0;
    int found = 0;
    for (const PlacedLayer& layer : layersOf(base, "layer")) {
        const TileIds before = idsOf(*layer.element, old.cells(), {});
        const TileIds& after = layers[keyOf(*layer.element)];
        for (int at = old.width; at < old.cells() && !after.empty(); ++at) {
            const int x = at % old.width + right;
            const int y = at / old.width + down;
            if ((before[at] == before[at - 1] && before[at] == before[at - old.width]) || x < 0 || y < 0 ||
                x >= size.width || y >= size.height)
                continue;
            ++marks;
            found += after[y * size.width + x] == before[at] ? 1 : 0;
        }
    }
    return 10 * found >= 9 * marks;
}

/// Gives the base and the other side the size that one side has chosen. False if it is not clear where their cells
/// belong then, or an edit would fall off the map.
bool followResizing(XmlElement& base, XmlElement& resized, XmlElement& other) {
    const MapSize old = sizeOf(base);
    const MapSize size = sizeOf(resized);
    for (const int corner : {0, 1, 2, 3}) {
        const int right = corner % 2 * (size.width - old.width);
        const int down = corner / 2 * (size.height - old.height);
        if (!liesAt(base, resized, right, down))
            continue;
        const auto changedCells = [&] {
            std::map<std::string, TileIds> layers;
            for (const PlacedLayer& layer : layersOf(base, "layer"))
                layers[keyOf(*layer.element)] = idsOf(*layer.element, sizeOf(base).cells(), {});
            size_t count = 0;
            for (const PlacedLayer& layer : layersOf(other, "layer")) {
                const TileIds ids = idsOf(*layer.element, sizeOf(other).cells(), {});
                const TileIds& before = layers.try_emplace(keyOf(*layer.element), ids.size()).first->second;
                for (size_t at = 0; at < ids.size(); ++at)
                    count += ids[at] != before[at] ? 1 : 0;
            }
            return count;
        };
        const size_t changes = changedCells();
        resizeMap(base, size, right, down);
        resizeMap(other, size, right, down);
        return changedCells() == changes;
    }
    return false;
}

/// Both sides give the next free number to what they add. This gives theirs other numbers, unless it is the same
/// thing. Returns the new by the old.
std::map<int, int> renumber(const std::vector<XmlElement*>& base, const std::vector<XmlElement*>& ours,
                            const std::vector<XmlElement*>& theirs, int next,
                            const std::function<std::string(const XmlElement&)>& identityOf) {
    std::set<int> old;
    std::set<int> taken;
    std::map<std::string, int> added;
    for (const XmlElement* element : base)
        old.insert(element->whole("id"));
    for (const XmlElement* element : ours) {
        if (const int id = *taken.insert(element->whole("id")).first; !old.contains(id))
            added[identityOf(*element)] = id;
    }
    for (const auto* side : {&base, &ours, &theirs})
        for (const XmlElement* element : *side)
            next = std::max(next, element->whole("id") + 1);
    std::map<int, int> numbers;
    for (XmlElement* element : theirs) {
        const int id = element->whole("id");
        if (old.contains(id) || !element->has("id"))
            continue;
        if (const auto same = added.extract(identityOf(*element)))
            element->set("id", numbers[id] = same.mapped());
        else if (taken.contains(id))
            element->set("id", numbers[id] = next++);
    }
    return numbers;
}

class XmlMerger {
public:
    XmlMerger(XmlElement base, XmlElement ours, XmlElement theirs, Referee& referee)
        : m_base(std::move(base)), m_ours(std::move(ours)), m_theirs(std::move(theirs)), m_referee(referee) {}

    /// Empty if the two do not mix.
    std::optional<std::string> run() {
        if (m_ours.name() == "map" && !(alignSizes() && haveOneSetOfTiles()))
            return std::nullopt;
        const auto named = [](const XmlElement& layer) { return layer.name() + ' ' + layer.get("name"); };
        separateIds({"layer", "objectgroup", "imagelayer", "group"}, "nextlayerid", named);
        const auto spelled = [](const XmlElement& object) { return XmlElement("map", {}, {object}).write(); };
        const std::map<int, int> numbers = separateIds({"object"}, "nextobjectid", spelled);
        m_theirs.forEach([&](XmlElement& property) {
            if (property.get("type") == "object" && numbers.contains(property.whole("value")))
                property.set("value", numbers.at(property.whole("value")));
        });
        if (m_ours.name() == "tileset" && m_ours.whole("columns") == 0) // its tiles have pictures of their own
            separateIds({"tile"}, {}, classOf);
        merge(m_base, m_ours, m_theirs, Message::tr("its properties"));
        return m_ours.write();
    }

private:
    bool alignSizes() {
        for (XmlElement* side : {&m_base, &m_ours, &m_theirs}) {
            if (!sizeOf(*side).isReadable() || layersOf(*side, "layer").size() > mostLayers)
                throw cart::Error({});
        }
        const MapSize old = sizeOf(m_base);
        if (sizeOf(m_ours) == old)
            return sizeOf(m_theirs) == old || followResizing(m_base, m_theirs, m_ours);
        return sizeOf(m_theirs) == old && followResizing(m_base, m_ours, m_theirs);
    }

    /// Whether a tile's number means the same on all sides.
    bool haveOneSetOfTiles() const {
        std::map<std::string, std::string> meanings;
        std::map<std::string, std::string> numbers;
        for (const XmlElement* side : {&m_base, &m_ours, &m_theirs}) {
            for (const XmlElement& tileset : side->children()) {
                const std::string& first = tileset.get("firstgid");
                const std::string meaning = tileset.get("source") + '\n' + tileset.get("name");
                if (!first.empty() && (meanings.try_emplace(first, meaning).first->second != meaning ||
                                       numbers.try_emplace(meaning, first).first->second != first))
                    return false;
            }
        }
        return true;
    }

    std::map<int, int> separateIds(const std::set<std::string>& names, const std::string& counter,
                                   const std::function<std::string(const XmlElement&)>& identityOf) {
        const auto within = [&](XmlElement& root) {
            std::vector<XmlElement*> found;
            for (XmlElement& child : root.children()) {
                if (child.name() != "tileset" &&
                    (child.name() != "tile" || names.contains("tile"))) // shapes of tiles count apart
                    child.forEach([&](XmlElement& element) {
                        if (names.contains(element.name()))
                            found.push_back(&element);
                    });
            }
            return found;
        };
        int next = std::max(m_ours.whole(counter), m_theirs.whole(counter));
        std::map<int, int> numbers = renumber(within(m_base), within(m_ours), within(m_theirs), next, identityOf);
        for (const auto& [from, to] : numbers)
            next = std::max(next, to + 1);
        for (XmlElement* side : {&m_ours, &m_theirs}) {
            if (side->has(counter))
                side->set(counter, next);
        }
        return numbers;
    }

    static Message placeOf(const XmlElement& element, const Message& outer) {
        if (element.name() == "object")
            return Message::tr("entity %1").arg(element.get("id"));
        if (element.name() == "tile" && !classOf(element).empty())
            return Message::tr("kind %1").arg(classOf(element));
        const bool isLayer = element.name() == "layer" || element.name() == "objectgroup" || element.name() == "group";
        return isLayer ? Message::tr("layer %1").arg(element.get("name")) : outer;
    }

    void merge(const XmlElement& base, XmlElement& ours, const XmlElement& theirs, const Message& outer) {
        const Message place = placeOf(ours, outer);
        mergeAttributes(base, ours, theirs, place);
        if (ours.name() == "layer" && m_ours.name() == "map")
            mergeCells(base, ours, theirs, place);
        if (ours.children().empty() && theirs.children().empty() && ours.name() != "objectgroup" &&
            m_referee.prefersTheirs(base.text(), ours.text(), theirs.text(), [&]() -> const Message& { return place; }))
            ours.setText(theirs.text());
        mergeChildren(base, ours, theirs, place);
    }

    void mergeAttributes(const XmlElement& base, XmlElement& ours, const XmlElement& theirs, const Message& place) {
        const XmlElement before(ours.name(), ours.attributes());
        for (const XmlElement* side : {&before, &theirs}) {
            for (const auto& pair : side->attributes()) {
                const std::string& name = pair.first;
                // Where a thing lies is one thing.
                const auto valueIn = [&name](const XmlElement& one) {
                    return name == "x" || name == "y" ? one.get("x") + ',' + one.get("y")
                                                      : (one.has(name) ? "=" : "") + one.get(name);
                };
                const bool isBookkeeping = name == "tiledversion" || name == "version" || name == "tilecount";
                if (isBookkeeping && valueIn(before) != valueIn(base))
                    continue;
                if (m_referee.prefersTheirs(valueIn(base), valueIn(before), valueIn(theirs), [&] { return place; }))
                    theirs.has(name) ? ours.set(name, theirs.get(name)) : ours.unset(name);
            }
        }
    }

    void mergeCells(const XmlElement& base, XmlElement& ours, const XmlElement& theirs, const Message& place) {
        const MapSize size = sizeOf(m_theirs);
        const TileIds old = base.name().empty() ? TileIds(size.cells()) : idsOf(base, size.cells(), {});
        const TileIds other = idsOf(theirs, size.cells(), {});
        TileIds ids = idsOf(ours, size.cells(), {});
        std::optional<Message> first;
        for (size_t at = 0; at < ids.size(); ++at) {
            const auto cell = [&] {
                if (!first)
                    first = Message::tr("%1, from cell %2,%3").arg(place).arg(at % size.width).arg(at / size.width);
                return *first;
            };
            if (m_referee.prefersTheirs(old[at], ids[at], other[at], cell))
                ids[at] = other[at];
        }
        setIds(ours, ids, size.width);
    }

    void mergeChildren(const XmlElement& base, XmlElement& ours, const XmlElement& theirs, const Message& place) {
        const KeyedItems<const XmlElement> old(base.children(), keyOf);
        const KeyedItems<XmlElement> mine(ours.children(), keyOf);
        const KeyedItems<const XmlElement> other(theirs.children(), keyOf);
        std::vector<XmlElement> merged;
        std::vector<bool> isUnwanted;
        for (const std::string& key : mergedOrder(old.keys, mine.keys, other.keys)) {
            const XmlElement* const was = old.find(key);
            XmlElement* const our = mine.find(key);
            const XmlElement* const their = other.find(key);
            XmlElement& child = our ? merged.emplace_back(std::move(*our)) : merged.emplace_back(*their);
            const XmlElement none;
            bool stays = true;
            if (child.name() == "properties") { // where there is none, there is an empty one
                if (!our)
                    child.children().clear();
                merge(was ? *was : none, child, their ? *their : none, place);
                stays = !child.children().empty();
            } else if (our && their) {
                if (child.name() != "data" || ours.name() != "layer")
                    merge(was ? *was : none, child, *their, place);
            } else if (was) { // one side has removed it
                stays = !child.saysTheSameAs(*was) && m_referee.decide(placeOf(child, place)) == (their != nullptr);
            }
            isUnwanted.push_back(!stays);
        }
        ours.children() = std::move(merged);
        ours.remove([&, index = 0](const XmlElement&) mutable -> bool { return isUnwanted[index++]; });
    }

    XmlElement m_base, m_ours, m_theirs;
    Referee& m_referee;
};

} // namespace

std::string mergeXml(const std::string& base, const std::string& ours, const std::string& theirs, Referee& referee) {
    std::array sides{XmlElement::read(base, {}), XmlElement::read(ours, {}), XmlElement::read(theirs, {})};
    const std::string& kind = sides[0].name();
    if ((kind != "map" && kind != "tileset") || std::ranges::count(sides, kind, &XmlElement::name) < 3)
        throw cart::Error({});
    if (ours == theirs)
        return ours;
    if (auto merged = XmlMerger(std::move(sides[0]), std::move(sides[1]), std::move(sides[2]), referee).run())
        return std::move(*merged);
    return referee.decide(Message::tr("its size or its tilesets")) ? theirs : ours;
}

} // namespace tiled
