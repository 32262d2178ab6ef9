#include "lang/shapes/holed_lists.h"

#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

/// Whether it is the target of `t[i]=v`, and the value may be nil.
bool mayGetNil(const Analysis& analysis, const ValueFacts& facts, const Node& node) {
    if (node.kind != NodeKind::Index || !isAssigned(analysis, node) || analysis.parent(node)->kind != NodeKind::List)
        return false;
    const SyntaxTree& tree = analysis.tree();
    const Node& targets = *analysis.parent(node);
    const auto given = tree.children(tree.child(*analysis.parent(targets), 1));
    const auto at = static_cast<size_t>(&node - &tree.child(targets, 0));
    return at >= given.size() || !(facts.isTruthy(given[at]) || facts.isBoolean(given[at]));
}

} // namespace

HoledLists::HoledLists(const Analysis& analysis, const ValueFacts& facts, LazyShapes& shapes) {
    std::unordered_set<ValueId> tables;
    for (const Node& node : analysis.tree().nodes) {
        if (!mayGetNil(analysis, facts, node))
            continue;
        m_mayBeAny = !shapes.get();
        if (m_mayBeAny)
            return;
        std::ranges::copy(shapes.get()->ownersOf(node), std::inserter(tables, tables.end()));
    }
    if (tables.empty())
        return;
    const Inferred& inferred = shapes.get()->inferred();
    for (ValueId value = 0; value < inferred.values.size(); ++value) {
        if (inferred.isTable(value) &&
            (tables.contains(value) || (tables.contains(values::untracked) && inferred.table(value).hasEscaped)))
            m_constructors.insert(inferred.table(value).node);
    }
}

} // namespace lang
