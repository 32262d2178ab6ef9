#include "lang/shapes/inference.h"

#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

/// The work is bounded by the length of the code. A large cart takes about a quarter of this.
constexpr size_t leastSteps = 600'000, stepsPerToken = 25, mostTokens = 300'000;
constexpr ptrdiff_t leastSpareTokens = 20'000;

} // namespace

Inference::Inference(const Analysis& analysis, const FunctionList& functions, Grain grain, Inferred& out)
    : m_analysis(analysis), m_functions(functions), m_grain(grain), m_out(out), m_graph(out.graph),
      m_escaped(m_graph.add()), m_coroutineCells(m_graph.add(2)), m_closures(m_graph.add(functions.all().size())),
      m_activations(functions.all().size()), m_spareTokens(leastSpareTokens + std::ssize(analysis.tree().tokens) / 4) {
    const size_t tokens = analysis.tree().tokens.size();
    m_graph.reserve(tokens);
    m_reads.reserve(tokens / 8);
    m_out.slotsByKey.reserve(tokens / 8);
    // In the order of their numbers.
    addValue(Inferred::Kind::Number, 0);
    addValue(Inferred::Kind::Boolean, 0);
    addTable(nullptr);
    addTable(nullptr);
    addString({{}, StringFacts::Part::Within});
    addString({" ", StringFacts::Part::Within});

    m_out.environment = m_graph.add();
    m_graph.put(m_out.environment, values::globals);
    m_graph.put(table(values::untracked).metatables(), values::untracked);
    m_graph.watch(m_escaped, [this](ValueId value) { lose(value); });
}

void Inference::run(const SeenHeap* seen) {
    size_t mostSteps =
        (leastSteps + stepsPerToken * std::min(m_analysis.tree().tokens.size(), mostTokens)) * (isRough() ? 3 : 2) / 2;
    if (seen && isRough())
        followSeen(*this, *seen);
    activate(addClosure(0, -1), 0);
    for (const Symbol& symbol : m_analysis.symbols().all()) {
        if (symbol.name.starts_with('_') && findBuiltin(symbol.name) && symbol.isSet && !symbol.function) {
            const FlowCell callback = symbol.isVariable() ? m_out.activations[0].variables + m_functions.placeOf(symbol)
                                                          : read(m_out.environment, keyOf(symbol.name));
            call(callback, {nullptr, 0, {}, {}});
        }
    }
    // What was seen comes after what the code says, if that can be had, and so takes no activations from it.
    if (m_graph.run(mostSteps) && seen && !isRough()) {
        followSeen(*this, *seen);
        mostSteps *= 2;
        m_graph.run(mostSteps);
    }
    for (const std::vector<int>& activations : m_activations)
        m_out.isCalled.push_back(!activations.empty());
    enterUncalled(mostSteps);
    m_out.isComplete = m_graph.run(mostSteps);
    m_out.isRough = isRough();
    m_out.activationsByFunction = std::move(m_activations);
    m_graph.freeze();
    std::ranges::sort(m_out.calls);
    m_out.calls.erase(std::ranges::unique(m_out.calls).begin(), m_out.calls.end());
}

/// Code that nothing calls yet is being written, and needs help the most. Helpers come last, as the rest may call them.
void Inference::enterUncalled(size_t mostSteps) {
    for (const bool takesHelpers : {false, true}) {
        for (int function = 1; function < std::ssize(m_activations); ++function) {
            const FunctionFacts& facts = m_functions[function];
            const ValueSet& closures = m_graph.values(closuresOf(function));
            if (!m_activations[function].empty() || closures.empty() ||
                (!takesHelpers && (facts.passedOn != 0 || facts.returnsObject)))
                continue;
            const ValueId closure = closures.list().front();
            guessReceiver(closure);
            sharedActivation(closure);
            if (!m_graph.run(mostSteps))
                return;
        }
    }
}

ValueId Inference::addValue(Inferred::Kind kind, uint32_t index) {
    m_out.values.push_back({kind, index});
    m_constants.push_back(noCell);
    return m_out.values.size() - 1;
}

FlowCell Inference::cellOf(ValueId value) {
    if (m_constants[value] == noCell)
        m_constants[value] = m_graph.addConstant(value);
    return m_constants[value];
}

ValueId Inference::addTable(const Node* node) {
    m_out.tables.push_back({node, m_graph.add(TableFacts::cellCount)});
    m_graph.markAsExact(m_out.tables.back().allSlots());
    m_graph.markAsExact(m_out.tables.back().setSlots());
    return addValue(Inferred::Kind::Table, m_out.tables.size() - 1);
}

ValueId Inference::addString(StringFacts string) {
    const auto isLetter = [](char byte) { return isNameByte(byte) && digitValue(byte) > 9; };
    // One character may be the separator of a `split`.
    if (string.range && string.text.size() > 1 && std::ranges::none_of(string.text, isLetter))
        return values::digits;
    m_out.strings.push_back(string);
    const ValueId value = addValue(Inferred::Kind::String, m_out.strings.size() - 1);
    if (string.range)
        m_graph.markAsDetail(value, values::anyString);
    return value;
}

ValueId Inference::addCallable(CallableFacts callable) {
    m_out.callables.push_back(std::move(callable));
    return addValue(Inferred::Kind::Function, m_out.callables.size() - 1);
}

ValueId Inference::addClosure(int function, int maker) {
    const ValueId closure = addCallable({function, maker});
    m_graph.put(closuresOf(function), closure);
    return closure;
}

ValueId Inference::literal(const Node& node) {
    const auto [entry, isNew] = m_literals.try_emplace(&node);
    if (!isNew)
        return entry->second;
    const std::string_view spelling = m_analysis.tree().spelling(node);
    std::string text = stringValue(spelling);
    const size_t start = spelling.find(text, 1);
    if (start == std::string_view::npos)
        return entry->second =
                   addString({m_out.texts.emplace_back(std::move(text)), {}, m_analysis.tree().range(node)});
    const auto begin = static_cast<uint32_t>(m_analysis.tree().range(node).begin + start);
    const Range range{begin, static_cast<uint32_t>(begin + text.size())};
    return entry->second = addString({m_analysis.tree().text(range), {}, range});
}

KeyId Inference::keyOf(std::string_view text) {
    const auto [entry, isNew] = m_out.keysByText.try_emplace(text, m_out.keys.size());
    if (isNew)
        m_out.keys.push_back({text});
    return entry->second;
}

FlowCell Inference::join(const CellList& list) {
    const FlowCell all = m_graph.add();
    connect(list, {{}, all});
    return all;
}

CellList Inference::addList(size_t count, bool hasRest) {
    CellList list{std::vector<FlowCell>(count), hasRest ? m_graph.add() : noCell};
    std::ranges::generate(list.cells, [this] { return m_graph.add(); });
    return list;
}

void Inference::connect(const CellList& from, const CellList& to) {
    const size_t count = to.rest == noCell ? to.cells.size() : std::max(from.cells.size(), to.cells.size());
    m_graph.charge(count);
    for (size_t at = 0; at < count; ++at)
        m_graph.connect(from.at(at), to.at(at));
    m_graph.connect(from.rest, to.rest);
}

FlowCell Inference::seedOf(const Symbol& variable) {
    const auto [entry, isNew] = m_seeds.try_emplace(&variable);
    if (isNew) {
        entry->second = m_graph.add();
        for (const int activation : m_activations[m_functions.indexOf(variable.function)])
            m_graph.connect(entry->second, m_out.activations[activation].variables + m_functions.placeOf(variable));
    }
    return entry->second;
}

} // namespace lang
