#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"

#include <ranges>

namespace lang {
namespace {

class SeenFlow {
public:
    SeenFlow(Inference& inference, const SeenHeap& seen) : m_flow(inference), m_seen(seen) {
        if (seen.code)
            m_successors = matchFunctions(*seen.code, FunctionIndex(inference.analysis().tree())).successor;
        while (m_tables.size() < seen.tables.size()) {
            m_tables.push_back(inference.addTable(nullptr));
            inference.out().tables.back().isSeen = true;
        }
    }

    void follow() {
        for (size_t index = 0; const SeenTable& table : m_seen.tables)
            fill(m_tables[index++], table);
        for (const auto& [place, held] : m_seen.variables) {
            const auto& [function, name] = place;
            if (const Symbol* variable = variableOf(successorOf(function), name)) {
                m_flow.graph().connect(cellOf(held), m_flow.seedOf(*variable));
                m_flow.out().seenVariables[variable] = &held;
            }
        }
    }

private:
    int successorOf(int function) const { return function < std::ssize(m_successors) ? m_successors[function] : -1; }

    FlowCell cellOf(const SeenValues& held) {
        FlowGraph& graph = m_flow.graph();
        const FlowCell cell = graph.add();
        // Its strings need reach no field, since what they have led to was seen too.
        for (const auto& [isThere, value] : {std::pair(held.numbers.has_value(), values::number),
                                             {held.hasTrue || held.hasFalse, values::boolean},
                                             {!held.strings.empty(), values::digits}}) {
            if (isThere)
                graph.put(cell, value);
        }
        for (const int table : held.tables)
            graph.put(cell, m_tables[table]);
        for (const int function : held.functions) {
            if (const int successor = successorOf(function); successor > 0)
                graph.connect(m_flow.closuresOf(successor), cell);
        }
        return cell;
    }

    void fill(ValueId table, const SeenTable& seen) {
        const auto put = [&](KeyId key, const SeenValues& held) {
            const SlotId slot = m_flow.slotOf(table, key);
            m_flow.markSet(slot, &held);
            m_flow.graph().connect(cellOf(held), m_flow.out().fieldSlots[slot].cell);
        };
        for (const auto& [name, held] : seen.fields)
            put(m_flow.keyOf(name), held);
        if (seen.items != SeenValues())
            put(keys::looseItems, seen.items);
        if (!seen.metatable.tables.empty())
            m_flow.setMetatable(m_flow.cellOf(table), cellOf(seen.metatable), m_flow.analysis().tree().root);
    }

    /// The last of that name that the function has, or else that is in sight where it starts.
    const Symbol* variableOf(int function, std::string_view name) const {
        const FunctionList& functions = m_flow.functions();
        const uint32_t start = function < 0 ? 0 : m_flow.analysis().tree().range(*functions[function].node).begin;
        for (int outer = function; outer >= 0; outer = functions[outer].outer) {
            m_flow.graph().charge(functions[outer].variables.size() / 8);
            for (const Symbol* variable : std::views::reverse(functions[outer].variables)) {
                if (variable->name == name && (outer == function || holds(variable->scope, start)))
                    return variable;
            }
        }
        return nullptr;
    }

    Inference& m_flow;
    const SeenHeap& m_seen;
    std::vector<int> m_successors;
    std::vector<ValueId> m_tables{values::globals};
};

} // namespace

void followSeen(Inference& inference, const SeenHeap& seen) {
    SeenFlow(inference, seen).follow();
}

} // namespace lang
