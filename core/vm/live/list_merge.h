#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace vm {

/// An item of a list, as far as merging needs to know it.
struct ListItem {
    /// Equal for the same value, or the same object, in all three lists.
    uint64_t token = 0;
    bool isObject = false;
    /// It marks a hole in the live list, or an object of the other two that the running game no longer has.
    bool isGone = false;
};

struct MergedList {
    struct Source {
        bool isLive = true;
        int index = 0;

        bool operator==(const Source&) const = default;
    };

    /// Each is an item of the live list, or of the one after the edit.
    std::vector<Source> items;
    /// The edit has changed an item that play has removed.
    bool missesOne = false;
    /// It has changed one whose place in the live list is not certain.
    bool isGuess = false;
};

/// Does to `live`, which play has made of `before`, what an edit did to make `after` of it.
MergedList mergeLists(std::span<const ListItem> before, std::span<const ListItem> after,
                      std::span<const ListItem> live);

} // namespace vm
