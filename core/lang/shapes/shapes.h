#pragma once

#include "lang/shapes/function_facts.h"
#include "lang/shapes/inferred.h"

namespace lang {

/// Which tables and functions each expression of a cart may be, and what is in those tables. It never changes. Unless
/// a set of values has `values::untracked`, or isComplete() is false, nothing is missing from it.
class Shapes {
public:
    /// The analysis must outlive this. What was `seen` adds to what the code says.
    explicit Shapes(const Analysis& analysis, std::shared_ptr<const SeenHeap> seen = {});
    Shapes(Analysis&&) = delete;
    Shapes(const Shapes&) = delete;
    Shapes& operator=(const Shapes&) = delete;

    const Analysis& analysis() const { return m_analysis; }
    const FunctionList& functions() const { return m_functions; }
    const Inferred& inferred() const { return m_inferred; }
    bool hasSeen() const { return m_seen != nullptr; }
    /// False if the code was too tangled to follow to the end.
    bool isComplete() const { return m_inferred.isComplete; }

    /// Of an expression.
    ValueSet valuesOf(const Node& node) const { return valuesIn(m_inferred.valueCells.of(node)); }
    /// Of the variable or field that a node names, whether it reads, sets or calls it.
    ValueSet valuesNamedBy(const Node& node) const;
    const ValueSet& valuesIn(const FieldSlot& slot) const { return m_inferred.graph.values(slot.cell); }
    /// Of a variable.
    ValueSet valuesOf(const Symbol& variable) const;
    /// What a function returns, in order.
    std::vector<ValueSet> resultsOf(int function) const;
    /// What a Call or a MethodCall calls.
    ValueSet calleeOf(const Node& call) const;
    /// The tables in which a Field, MethodCall, Index, item or global looks. `values::untracked` may be among them.
    std::vector<ValueId> ownersOf(const Node& node) const;
    std::vector<ValueId> tablesIn(const ValueSet& values) const;
    /// Whether it is the table of globals, or one that the top level puts in its place.
    bool holdsGlobals(ValueId table) const;
    /// The functions of the cart, as in functions(), in the order of the code.
    std::vector<int> functionsIn(const ValueSet& values) const;
    /// The table, and then those that it inherits from, the nearest first.
    std::span<const ValueId> lineageOf(ValueId table) const { return m_lineages[m_inferred.values[table].index]; }
    /// The first in that lineage that is set, or null.
    const FieldSlot* findField(ValueId table, std::string_view name) const;

    /// A few of each sort, of those to the tables that have escaped.
    const std::vector<BlindAccess>& blindAccessesToEscaped() const { return m_toEscaped; }
    /// The Indexes and KeyedItems that name a field in quotes.
    std::span<const Node* const> quotedUsesOf(std::string_view name) const;

private:
    ValueSet valuesIn(const std::vector<FlowCell>& cells) const;
    void findLineages();

    const Analysis& m_analysis;
    std::shared_ptr<const SeenHeap> m_seen;
    FunctionList m_functions;
    Inferred m_inferred;
    std::vector<std::vector<ValueId>> m_lineages;
    std::vector<BlindAccess> m_toEscaped;
    std::unordered_map<std::string_view, std::vector<const Node*>> m_quoted;
};

/// Shapes that are worked out only if they are asked for.
class LazyShapes {
public:
    /// The analysis must outlive this.
    explicit LazyShapes(const Analysis& analysis) : m_analysis(analysis) {}

    /// Null if the code is too tangled for them.
    const Shapes* get();

private:
    const Analysis& m_analysis;
    std::unique_ptr<const Shapes> m_shapes;
};

} // namespace lang
