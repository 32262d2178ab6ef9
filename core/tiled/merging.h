#pragma once

#include "tiled/merge.h"

#include <algorithm>
#include <map>
#include <set>

/// What the merges of XML and of JSON have in common.
namespace tiled {

/// Decides between two sides, and keeps count of where it had to.
class Referee {
public:
    explicit Referee(bool theirsWin) : m_theirsWin(theirsWin) {}

    /// Whether to take their value.
    template <typename Value, typename Place>
    bool prefersTheirs(const Value& base, const Value& ours, const Value& theirs, const Place& place) {
        return ours != theirs && theirs != base && (ours == base || decide(place()));
    }
    bool decide(const cart::Message& place) {
        if (m_seen.insert(place.text()).second)
            conflicts.push_back(place);
        return m_theirsWin;
    }

    std::vector<cart::Message> conflicts;

private:
    bool m_theirsWin;
    std::set<std::string> m_seen;
};

using ItemKeys = std::vector<std::string>;

/// Each key that is there again gets a mark, so that all differ.
ItemKeys toldApart(ItemKeys keys);
/// All keys of both sides. They are in our order, unless only the other side has changed that.
ItemKeys mergedOrder(const ItemKeys& base, const ItemKeys& ours, const ItemKeys& theirs);

/// One side's list, by key.
template <typename Item>
struct KeyedItems {
    template <typename Items, typename KeyOf>
    KeyedItems(Items& list, const KeyOf& keyOf) {
        for (Item& item : list)
            keys.push_back(keyOf(item));
        keys = toldApart(std::move(keys));
        for (size_t index = 0; Item& item : list)
            items[keys[index++]] = &item;
    }
    Item* find(const std::string& key) const { return items.contains(key) ? items.at(key) : nullptr; }

    ItemKeys keys;
    std::map<std::string, Item*> items;
};

/// These throw cart::Error for a text that is no such file.
std::string mergeXml(const std::string& base, const std::string& ours, const std::string& theirs, Referee& referee);
std::string mergeWorlds(const std::string& base, const std::string& ours, const std::string& theirs, Referee& referee);

} // namespace tiled
