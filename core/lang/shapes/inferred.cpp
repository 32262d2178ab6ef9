#include "lang/shapes/inferred.h"

#include <algorithm>
#include <utility>

namespace lang {

void BlindAccess::addTo(std::vector<BlindAccess>& list) const {
    constexpr ptrdiff_t mostAlike = 8;
    constexpr ptrdiff_t mostInAll = 64;
    const bool isKnownKey = std::ranges::count(list, string, &BlindAccess::string) > 0;
    const ValueId key = std::ssize(list) < mostInAll || isKnownKey ? string : values::anyString;
    const auto isAlike = [&](const BlindAccess& other) { return other.kind == kind && other.string == key; };
    const auto isSame = [&](const BlindAccess& other) { return isAlike(other) && other.node == node; };
    if (std::ranges::count_if(list, isAlike) < mostAlike && std::ranges::none_of(list, isSame))
        list.push_back({kind, node, key});
}

bool StringFacts::mayBe(std::string_view name) const {
    switch (part) {
    case Part::Whole: return name == text;
    case Part::Start: return name.starts_with(text);
    case Part::End: return name.ends_with(text);
    default: return name.find(text) != std::string_view::npos;
    }
}

CellList CellList::from(size_t index) const {
    return {{cells.begin() + static_cast<ptrdiff_t>(std::min(index, cells.size())), cells.end()}, rest};
}

CellList CellList::after(FlowCell first) const {
    CellList longer = *this;
    longer.cells.insert(longer.cells.begin(), first);
    return longer;
}

void CellsByNode::add(const Node& node, FlowCell cell) {
    uint32_t& last = m_last[&node - m_nodes];
    if (cell != noCell && m_entries[last].first != cell)
        m_entries.emplace_back(cell, std::exchange(last, m_entries.size()));
}

std::vector<FlowCell> CellsByNode::of(const Node& node) const {
    std::vector<FlowCell> cells;
    for (uint32_t at = node.kind == NodeKind::Block ? 0 : m_last[&node - m_nodes]; at != 0; at = m_entries[at].second)
        cells.push_back(m_entries[at].first);
    return cells;
}

const StringFacts* Inferred::string(ValueId value) const {
    return kindOf(value) == Kind::String ? &strings[values[value].index] : nullptr;
}

const CallableFacts* Inferred::callable(ValueId value) const {
    return kindOf(value) == Kind::Function ? &callables[values[value].index] : nullptr;
}

const FieldSlot* Inferred::slot(ValueId table, KeyId key) const {
    const auto found = slotsByKey.find(pairOf(table, key));
    return found == slotsByKey.end() ? nullptr : &fieldSlots[found->second];
}

const FieldSlot* Inferred::slot(ValueId table, std::string_view name) const {
    const auto key = keysByText.find(name);
    return key == keysByText.end() ? nullptr : slot(table, key->second);
}

} // namespace lang
