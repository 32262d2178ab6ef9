#include "fit/tokens/holed_lists.h"

namespace fit {

HoledLists::HoledLists(Round& round) {
    std::unordered_set<lang::ValueId> tables;
    for (const Node& node : round.tree.nodes) {
        if (node.kind != N::Index || !lang::isAssigned(round.analysis, node) || round.parent(node).kind != N::List)
            continue;
        const auto values = round.items(round.parent(round.parent(node)), 1);
        const auto at = static_cast<size_t>(&node - &round.child(round.parent(node), 0));
        if (at < values.size() && (round.facts.isTruthy(values[at]) || round.facts.isBoolean(values[at])))
            continue;
        m_isAny = !round.shapes();
        if (m_isAny)
            return;
        std::ranges::copy(round.shapes()->ownersOf(node), std::inserter(tables, tables.end()));
    }
    if (tables.empty())
        return;
    const lang::Inferred& inferred = round.shapes()->inferred();
    for (lang::ValueId value = 0; value < inferred.values.size(); ++value) {
        if (inferred.isTable(value) &&
            (tables.contains(value) || (tables.contains(lang::values::untracked) && inferred.table(value).hasEscaped)))
            m_constructors.insert(inferred.table(value).node);
    }
}

} // namespace fit
