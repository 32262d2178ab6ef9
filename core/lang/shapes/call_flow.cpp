#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace lang {
namespace {

/// How many calls in a row, and how many of one function, may have activations of their own.
constexpr int deepestActivation = 4, mostActivations = 160;
/// In tokens.
constexpr size_t longestRoughHelper = 60;
constexpr size_t mostNeighbours = 64;
constexpr int greatestRemove = 3;
/// How many values of a list without an end are told apart.
constexpr size_t extrasToldApart = 3;

bool isGivenMetatable(const Analysis& analysis, const Node& value) {
    const Node& user = *analysis.parent(value);
    const Builtin* builtin = calledBuiltin(analysis, user);
    return builtin && builtin->name == "setmetatable" && user.childCount > 1 &&
           &analysis.tree().child(user, 1) == &value;
}

} // namespace

void Inference::call(FlowCell callee, CallFlow call) {
    if (callee == noCell)
        return;
    m_graph.charge(call.arguments.cells.size());
    m_graph.watch(callee, [this, &kept = m_calls.emplace_back(std::move(call))](ValueId value) { apply(value, kept); });
}

void Inference::callMethod(FlowCell object, std::vector<KeyId> path, CallFlow call) {
    // For each function, the objects that have it.
    const auto receivers = std::make_shared<std::unordered_map<ValueId, FlowCell>>();
    const auto follow = [this, receivers, path = std::move(path),
                         &kept = m_calls.emplace_back(std::move(call))](ValueId receiver) {
        FlowCell callee = readFrom(receiver, path.front());
        for (const KeyId key : std::span(path).subspan(1))
            callee = read(callee, key);
        m_graph.watch(callee, [this, receiver, &kept, &known = *receivers](ValueId function) {
            const auto [entry, isNew] = known.try_emplace(function);
            if (isNew) {
                entry->second = m_graph.add();
                CallFlow& own = m_calls.emplace_back(kept);
                own.arguments = kept.arguments.after(entry->second);
                apply(function, own);
            }
            m_graph.put(entry->second, receiver);
        });
    };
    forTables(object, follow);
}

void Inference::apply(ValueId callee, const CallFlow& call) {
    m_graph.charge(8 + call.arguments.cells.size());
    if (callee == values::untracked || call.remove > greatestRemove) {
        connect(call.arguments, {{}, m_escaped});
        return connect({{}, cellOf(values::untracked)}, call.results);
    }
    if (m_out.isTable(callee)) {
        const FlowCell self = cellOf(callee);
        return this->call(metamethod(self, "__call"),
                          {call.site, call.caller, call.arguments.after(self), call.results, call.remove + 1});
    }
    const CallableFacts* function = m_out.callable(callee);
    if (!function)
        return;
    if (function->builtin)
        return call.site ? followBuiltin(*this, *function->builtin, call) : void();
    if (function->function == 0)
        return connect(function->iterated, call.results);
    if (call.site)
        m_out.calls.push_back({call.site, function->function, call.remove > 0});
    const FunctionFacts& facts = m_functions[function->function];
    const auto enter = [this, callee, &facts, &call] {
        const int activation = deservesOwnActivation(facts, call)
                                   ? activate(callee, m_out.activations[call.caller].depth + 1)
                                   : sharedActivation(callee);
        bind(activation, call.arguments);
        connect(facts.returned ? CellList{{call.arguments.at(*facts.returned)}} : m_out.activations[activation].results,
                call.results);
    };
    // By then it is known what the arguments are.
    if (facts.passedOn != 0 && call.site)
        m_graph.later(enter);
    else
        enter();
}

/// A call is followed by itself if it hands a helper something other than numbers, or adds to what it gets back.
bool Inference::deservesOwnActivation(const FunctionFacts& function, const CallFlow& call) {
    if (m_spareTokens < std::ssize(function.variables) + static_cast<ptrdiff_t>(function.tokens()) ||
        std::ssize(m_activations[&function - m_functions.all().data()]) >= mostActivations)
        return false;
    if (call.needsOwnActivation || !call.site)
        return call.needsOwnActivation;
    if (m_out.activations[call.caller].depth >= deepestActivation ||
        (isRough() && function.tokens() > longestRoughHelper))
        return false;
    for (size_t at = 0; at <= std::min<size_t>(call.arguments.cells.size(), 31); ++at) {
        const FlowCell argument = call.arguments.at(at);
        const ValueSet& known = m_graph.values(argument);
        const size_t plain =
            std::ranges::count_if(std::array{values::number, values::boolean, values::untracked, values::anyString},
                                  [&](ValueId value) { return known.contains(value); });
        if (function.passedOn >> at & 1 && argument != noCell && (known.empty() || known.size() > plain))
            return true;
    }
    return function.returnsObject && isResultExtended(call);
}

bool Inference::isResultExtended(const CallFlow& call) {
    const bool isPassedUp = m_out.activations[call.caller].depth > 0;
    if (isGivenMetatable(m_analysis, *call.site) || (isPassedUp && isReturned(m_analysis, *call.site)))
        return true;
    const Node* holder = holderOf(m_analysis, *call.site);
    const Symbol* variable = holder && holder->kind == NodeKind::Name ? symbolOf(m_analysis, *holder) : nullptr;
    if (!variable)
        return false;
    const auto [entry, isNew] = m_isExtended.try_emplace(variable);
    if (isNew) {
        entry->second = std::ranges::any_of(variable->references, [&](const Reference& use) {
            const Node& name = m_analysis.nodeOf(use.token);
            const Node& user = *m_analysis.parent(name);
            return isGivenMetatable(m_analysis, name) || (user.kind == NodeKind::Field && isAssigned(m_analysis, user));
        });
    }
    return entry->second || variable->name == environmentName;
}

int Inference::activate(ValueId closure, int depth) {
    const int function = callable(closure).function;
    const FunctionFacts& facts = m_functions[function];
    const auto index = static_cast<int>(m_out.activations.size());
    const FlowCell variables = m_graph.add(facts.variables.size());
    m_out.activations.push_back(
        {function, callable(closure).maker, depth, variables,
         addList(facts.takesAnyNumber ? extrasToldApart : 0, facts.takesAnyNumber),
         addList(facts.resultCount + (facts.givesAnyNumber ? extrasToldApart : 0), facts.givesAnyNumber)});
    m_activations[function].push_back(index);
    if (m_activations[function].size() > 1 && depth > 0)
        m_spareTokens -= static_cast<ptrdiff_t>(facts.tokens());
    for (size_t at = 0; at < facts.variables.size() && !m_seeds.empty(); ++at) {
        if (const auto seed = m_seeds.find(facts.variables[at]); seed != m_seeds.end())
            m_graph.connect(seed->second, variables + at);
    }
    m_graph.soon([this, index] { followCode(*this, index); });
    return index;
}

int Inference::sharedActivation(ValueId closure) {
    if (callable(closure).shared < 0)
        callable(closure).shared = activate(closure, 0);
    return callable(closure).shared;
}

void Inference::bind(int activation, const CellList& arguments) {
    const Activation& callee = m_out.activations[activation];
    const FunctionFacts& facts = m_functions[callee.function];
    m_graph.charge(facts.parameterCount);
    for (size_t at = 0; at < facts.parameterCount; ++at)
        m_graph.connect(arguments.at(at), callee.variables + at);
    if (facts.takesAnyNumber)
        connect(arguments.from(facts.parameterCount), callee.extraArguments);
}

/// For a function in a table whose calls are not known. Its first parameter gets what one of that name gets in the
/// functions beside it; or, if it is named for that, the table and its heirs.
void Inference::guessReceiver(ValueId closure) {
    const FunctionFacts& facts = m_functions[callable(closure).function];
    if (facts.parameterCount == 0)
        return;
    const std::string_view name = facts.variables[0]->name;
    const FlowCell receiver = m_out.activations[sharedActivation(closure)].variables;
    for (const ValueId holder : m_graph.values(callable(closure).holders).list()) {
        if (!m_out.isTable(holder) || holder == values::globals || holder == values::untracked)
            continue;
        ValueSet given;
        for (const SlotId slot : m_graph.values(table(holder).setSlots()).list() | std::views::take(mostNeighbours)) {
            m_graph.values(m_out.fieldSlots[slot].cell).forEach([&](ValueId value) {
                m_graph.charge(1);
                const CallableFacts* other = m_out.callable(value);
                if (other && other->shared >= 0 && m_functions[other->function].parameterCount > 0 &&
                    m_functions[other->function].variables[0]->name == name)
                    given.add(m_graph.values(m_out.activations[other->shared].variables));
            });
        }
        given.forEach([&](ValueId value) { m_graph.put(receiver, value); });
        if (isReceiverName(name) && given.size() <= (given.contains(values::untracked) ? 1 : 0)) {
            m_graph.put(receiver, holder);
            m_graph.connect(table(holder).heirs(), receiver);
        }
    }
}

} // namespace lang
