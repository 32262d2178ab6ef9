#include "lang/shapes/holed_lists.h"

#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

/// Whether it is the target of `t[i]=v` or a call of `rawset`, and the value may be nil.
bool mayStoreNil(const Analysis& analysis, const ValueFacts& facts, const Node& node) {
    const SyntaxTree& tree = analysis.tree();
    const auto mayBeNil = [&](std::span<const Node> list, size_t at) {
        return at >= list.size() || !(facts.isTruthy(list[at]) || facts.isBoolean(list[at]));
    };
    if (const Builtin* builtin = calledBuiltin(analysis, node))
        return builtin->name == "rawset" && node.childCount > 1 && mayBeNil(tree.children(node), 3);
    const Node& targets = *analysis.parent(node);
    return node.kind == NodeKind::Index && targets.kind == NodeKind::List && isAssigned(analysis, node) &&
           mayBeNil(tree.children(tree.child(*analysis.parent(targets), 1)), &node - &tree.child(targets, 0));
}

std::vector<ValueId> tablesStoredInBy(const Shapes& shapes, const Node& store) {
    return isCall(store) ? shapes.tablesIn(shapes.valuesOf(shapes.analysis().tree().child(store, 1)))
                         : shapes.ownersOf(store);
}

} // namespace

HoledLists::HoledLists(const Analysis& analysis, const ValueFacts& facts, LazyShapes& shapes) {
    std::unordered_set<ValueId> tables;
    for (const Node& node : analysis.tree().nodes) {
        if (!mayStoreNil(analysis, facts, node))
            continue;
        m_mayBeAny = !shapes.get();
        if (m_mayBeAny)
            return;
        std::ranges::copy(tablesStoredInBy(*shapes.get(), node), std::inserter(tables, tables.end()));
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
