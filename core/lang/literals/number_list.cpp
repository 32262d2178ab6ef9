#include "lang/literals/number_list.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/numerals.h"

namespace lang {
namespace {

std::optional<int> wholeOf(std::optional<cart::fixed::Raw> raw) {
    return raw && (*raw & 0xffff) == 0 ? std::optional(*raw >> 16) : std::nullopt;
}

std::optional<NumberList> splitListOf(const SyntaxTree& tree, const Node& call, const Node& text) {
    NumberList list{tree.range(call), true, {}};
    const Range quoted = tree.range(text);
    if (text.kind != NodeKind::String || tree.spelling(text).starts_with('[') || quoted.end - quoted.begin < 2)
        return std::nullopt;
    for (uint32_t begin = quoted.begin + 1; begin < quoted.end;) {
        const std::string_view rest = tree.text({begin, quoted.end - 1});
        const Range field{begin, begin + static_cast<uint32_t>(std::min(rest.find(','), rest.size()))};
        const std::optional<int> value = wholeOf(parseNumber(tree.text(field)));
        if (!value)
            return std::nullopt;
        list.entries.push_back({static_cast<int>(list.entries.size()) + 1, *value, field});
        begin = field.end + 1;
    }
    return list;
}

} // namespace

std::span<const Node> argumentsIfCalling(const SyntaxTree& tree, const Node& node, std::string_view name) {
    const bool isCalled = node.kind == NodeKind::Call && tree.child(node, 0).kind == NodeKind::Name &&
                          tree.spelling(tree.child(node, 0)) == name;
    return isCalled ? tree.children(node).subspan(1) : std::span<const Node>();
}

std::vector<std::pair<int, const Node*>> numberedItems(const SyntaxTree& tree, const Node& table) {
    std::vector<std::pair<int, const Node*>> items;
    if (table.kind != NodeKind::Table)
        return items;
    for (int next = 1; const Node& item : tree.children(table)) {
        const bool isKeyed = item.kind == NodeKind::KeyedItem;
        const std::optional<int> key = isKeyed ? wholeOf(numberValue(tree, tree.child(item, 0))) : next++;
        if (!key || item.kind == NodeKind::NamedItem)
            return {};
        items.emplace_back(*key, isKeyed ? &tree.child(item, 1) : &item);
    }
    return items;
}

std::optional<NumberList> numberListOf(const SyntaxTree& tree, const Node& node) {
    const std::span<const Node> split = argumentsIfCalling(tree, node, "split");
    if (split.size() == 1 || (split.size() == 2 && textOf(tree, split[1]) == "\",\""))
        return splitListOf(tree, node, split.front());
    NumberList list{tree.range(node), false, {}};
    for (const auto& [key, item] : numberedItems(tree, node)) {
        const std::optional<int> value = wholeOf(numberValue(tree, *item));
        if (!value)
            return std::nullopt;
        list.entries.push_back({key, *value, tree.range(*item)});
    }
    return list.entries.empty() ? std::nullopt : std::optional(std::move(list));
}

} // namespace lang
