#pragma once

#include "playtest/moves.h"
#include "playtest/novelty.h"

#include <deque>
#include <functional>

namespace playtest {

/// The states that are worth going on from, as a tree of the moves that lead to them. Any player can follow them.
class Archive {
public:
    using NodeId = int;
    static constexpr NodeId none = -1;

    /// Moves from a node, or from the start with a seed.
    struct Way {
        NodeId from = none;
        vm::Seed seed{};
        Moves moves{};
    };

    /// Keeps the state at the end of the way if any of the features is new, or better in it. Gives its node, or none.
    NodeId add(const Way& way, std::span<const Feature> features);
    /// Favours those that are new, and those that have been tried least. None while it is empty.
    std::pair<NodeId, Feature::Kind> choose(std::minstd_rand& random);
    /// To a node, from the nearest on the way for which `isStart` holds.
    Way wayTo(NodeId node, const std::function<bool(NodeId)>& isStart) const;

private:
    struct Cell {
        NodeId node = none;
        int64_t rank = 0;
        int tries = 0;
    };
    struct Groups {
        std::vector<std::vector<Cell*>> groups;
        std::unordered_map<uint64_t, size_t> groupIndex;
    };

    /// Null if there is no room for it.
    Cell* cellOf(const Feature& feature);

    std::deque<Way> m_nodes;
    size_t m_moves = 0;
    std::unordered_map<uint64_t, Cell> m_cells;
    std::array<Groups, Feature::kindCount> m_kinds;
};

} // namespace playtest
