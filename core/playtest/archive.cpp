#include "playtest/archive.h"

#include <algorithm>

namespace playtest {
namespace {

constexpr size_t mostNodes = 400'000, mostMoves = 8'000'000, mostCells = 500'000;
constexpr size_t largestGroup = 20'000;
/// Of a hundred choices, by kind.
constexpr std::array<int, Feature::kindCount> shares{25, 20, 25, 18, 12};
constexpr int rivals = 6;
constexpr size_t newest = 24;

} // namespace

Archive::Cell* Archive::cellOf(const Feature& feature) {
    if (const auto known = m_cells.find(feature.key); known != m_cells.end())
        return &known->second;
    if (m_cells.size() >= mostCells && feature.kind != Feature::Kind::Code)
        return nullptr;
    Groups& kind = m_kinds[static_cast<size_t>(feature.kind)];
    const auto [index, isNew] = kind.groupIndex.try_emplace(feature.group, kind.groups.size());
    std::vector<Cell*>& group = isNew ? kind.groups.emplace_back() : kind.groups[index->second];
    return group.size() < largestGroup ? group.emplace_back(&m_cells[feature.key]) : nullptr;
}

Archive::NodeId Archive::add(const Way& way, std::span<const Feature> features) {
    const auto node = static_cast<NodeId>(m_nodes.size());
    const bool isFull = m_nodes.size() >= mostNodes || m_moves >= mostMoves;
    bool isKept = false;
    for (const Feature& feature : features) {
        Cell* const cell = isFull && feature.kind != Feature::Kind::Code ? nullptr : cellOf(feature);
        if (!cell || (cell->node != none && cell->rank >= feature.rank))
            continue;
        *cell = {node, feature.rank, cell->tries / 2};
        isKept = true;
    }
    if (!isKept)
        return none;
    m_nodes.push_back(way);
    m_moves += way.moves.size();
    return node;
}

std::pair<Archive::NodeId, Feature::Kind> Archive::choose(std::minstd_rand& random) {
    if (m_nodes.empty())
        return {none, Feature::Kind::Code};
    size_t kind = 0;
    do {
        kind = 0;
        for (auto lot = static_cast<int>(random() % 100); (lot -= shares[kind]) >= 0;)
            ++kind;
    } while (m_kinds[kind].groups.empty());

    const auto& groups = m_kinds[kind].groups;
    Cell* best = nullptr;
    for (int rival = 0; rival < rivals; ++rival) {
        const std::vector<Cell*>& group = groups[random() % groups.size()];
        const size_t among = rival % 2 == 0 ? std::min(group.size(), newest) : group.size();
        Cell* const cell = group[group.size() - 1 - random() % among];
        best = !best || cell->tries < best->tries ? cell : best;
    }
    ++best->tries;
    return {best->node, static_cast<Feature::Kind>(kind)};
}

Archive::Way Archive::wayTo(NodeId node, const std::function<bool(NodeId)>& isStart) const {
    Way way{node, m_nodes[node].seed};
    for (; way.from != none && !isStart(way.from); way.from = m_nodes[way.from].from)
        way.moves.insert(way.moves.end(), m_nodes[way.from].moves.rbegin(), m_nodes[way.from].moves.rend());
    std::ranges::reverse(way.moves);
    return way;
}

} // namespace playtest
