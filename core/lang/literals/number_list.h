#pragma once

#include "lang/syntax/syntax_tree.h"

#include <optional>
#include <vector>

namespace lang {

/// A table of nothing but whole numerals, as `{1,2,[0]=3}` or `split"1,2,3"`.
struct NumberList {
    struct Entry {
        int key = 0, value = 0;
        Range numeral;
    };

    Range range;
    bool isSplit = false;
    /// In the order of the code. There is at least one.
    std::vector<Entry> entries;
};

std::optional<NumberList> numberListOf(const SyntaxTree& tree, const Node& node);

/// The key of each item of a table, and its value. Empty if one has a key that is no numeral.
std::vector<std::pair<int, const Node*>> numberedItems(const SyntaxTree& tree, const Node& table);

/// The arguments of a call of the function with that name. Empty for any other node.
std::span<const Node> argumentsIfCalling(const SyntaxTree& tree, const Node& node, std::string_view name);

} // namespace lang
