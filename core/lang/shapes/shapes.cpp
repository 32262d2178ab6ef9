#include "lang/shapes/shapes.h"

#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

constexpr size_t longestLineage = 100;

} // namespace

Shapes::Shapes(const Analysis& analysis, std::shared_ptr<const SeenHeap> seen)
    : m_analysis(analysis), m_seen(std::move(seen)), m_functions(analysis), m_inferred(analysis.tree()) {
    Inference(analysis, m_functions, Inference::Grain::Fine, m_inferred).run(m_seen.get());
    if (!m_inferred.isComplete) {
        m_inferred = Inferred(analysis.tree());
        Inference(analysis, m_functions, Inference::Grain::Rough, m_inferred).run(m_seen.get());
    }
    findLineages();
    for (const TableFacts& table : m_inferred.tables) {
        for (const BlindAccess& access :
             table.hasEscaped ? std::span(table.blindAccesses) : std::span<const BlindAccess>())
            access.addTo(m_toEscaped);
    }
    for (const Node& node : analysis.tree().nodes) {
        if (const auto name = quotedName(analysis.tree(), node))
            m_quoted[analysis.tree().text(*name)].push_back(&node);
    }
}

void Shapes::findLineages() {
    m_lineages.resize(m_inferred.tables.size());
    std::vector<ValueId> lastHeir(m_inferred.values.size(), values::none);
    for (ValueId table = 0; table < m_inferred.values.size(); ++table) {
        if (!m_inferred.isTable(table))
            continue;
        std::vector<ValueId>& lineage = m_lineages[m_inferred.values[table].index];
        const auto add = [&](ValueId other) {
            if (!m_inferred.isTable(other) || std::exchange(lastHeir[other], table) == table)
                return;
            if (lineage.size() < longestLineage)
                lineage.push_back(other);
            else
                m_inferred.isComplete = false;
        };
        add(table);
        for (size_t next = 0; next < lineage.size() && (next == 0 || lineage.size() < longestLineage);)
            m_inferred.graph.values(m_inferred.table(lineage[next++]).parents()).forEach(add);
    }
}

ValueSet Shapes::valuesIn(const std::vector<FlowCell>& cells) const {
    ValueSet all;
    for (const FlowCell cell : cells)
        all.add(m_inferred.graph.values(cell));
    return all;
}

ValueSet Shapes::valuesNamedBy(const Node& node) const {
    const Symbol* symbol = symbolOf(m_analysis, node);
    if (symbol && symbol->isVariable())
        return valuesOf(*symbol);
    if (!symbol || symbol->name == environmentName)
        return valuesOf(node);
    ValueSet all;
    for (const ValueId table : ownersOf(node)) {
        if (table == values::untracked)
            all.insert(table);
        else if (const FieldSlot* slot = m_inferred.slot(table, symbol->name))
            all.add(valuesIn(*slot));
    }
    return all;
}

ValueSet Shapes::calleeOf(const Node& call) const {
    return call.kind == NodeKind::MethodCall ? valuesNamedBy(call) : valuesOf(m_analysis.tree().child(call, 0));
}

ValueSet Shapes::valuesOf(const Symbol& variable) const {
    ValueSet all;
    for (const int activation : m_inferred.activationsByFunction[m_functions.indexOf(variable.function)])
        all.add(m_inferred.graph.values(m_inferred.activations[activation].variables + m_functions.placeOf(variable)));
    return all;
}

std::vector<ValueSet> Shapes::resultsOf(int function) const {
    std::vector<ValueSet> results;
    for (const int index : m_inferred.activationsByFunction[function]) {
        const Activation* activation = &m_inferred.activations[index];
        results.resize(activation->results.cells.size());
        for (size_t at = 0; at < results.size(); ++at)
            results[at].add(m_inferred.graph.values(activation->results.cells[at]));
    }
    // What a last call gives is open-ended, and would only repeat itself.
    results.resize(std::min(results.size(), m_functions[function].resultCount));
    return results;
}

std::vector<ValueId> Shapes::ownersOf(const Node& node) const {
    return tablesIn(valuesIn(m_inferred.ownerCells.of(node)));
}

std::vector<ValueId> Shapes::tablesIn(const ValueSet& values) const {
    std::vector<ValueId> tables = values.list();
    std::erase_if(tables, [this](ValueId value) { return !m_inferred.isTable(value); });
    return tables;
}

bool Shapes::holdsGlobals(ValueId table) const {
    return table != values::untracked && m_inferred.graph.values(m_inferred.environment).contains(table);
}

std::vector<int> Shapes::functionsIn(const ValueSet& values) const {
    std::vector<int> functions;
    values.forEach([&](ValueId value) {
        if (const CallableFacts* callable = m_inferred.callable(value); callable && callable->function > 0)
            functions.push_back(callable->function);
    });
    std::ranges::sort(functions);
    functions.erase(std::ranges::unique(functions).begin(), functions.end());
    return functions;
}

const FieldSlot* Shapes::findField(ValueId table, std::string_view name) const {
    for (const ValueId holder : lineageOf(table)) {
        if (const FieldSlot* slot = m_inferred.slot(holder, name); slot && slot->isSet && holder != values::untracked)
            return slot;
    }
    return nullptr;
}

std::span<const Node* const> Shapes::quotedUsesOf(std::string_view name) const {
    const auto found = m_quoted.find(name);
    return found == m_quoted.end() ? std::span<const Node* const>() : found->second;
}

const Shapes* LazyShapes::get() {
    if (!m_shapes)
        m_shapes = std::make_unique<Shapes>(m_analysis);
    return m_shapes->isComplete() ? m_shapes.get() : nullptr;
}

} // namespace lang
