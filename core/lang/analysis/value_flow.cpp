#include "lang/analysis/value_flow.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>

namespace lang {
namespace {

class CallFinder {
public:
    explicit CallFinder(const Analysis& analysis) : m_analysis(analysis), m_tree(analysis.tree()) {}

    std::vector<BuiltinCall> find() {
        std::vector<const Node*> others;
        for (const Node& node : m_tree.nodes) {
            const Builtin* builtin = builtinNamedBy(m_tree, node);
            if (builtin && !builtin->forms.empty())
                addDirect(node, *builtin);
            else if (node.kind == NodeKind::Call && node.childCount > 1)
                others.push_back(&node);
        }
        for (const Node* call : others) {
            const auto passer = m_passers.find(symbolOf(m_analysis, m_tree.child(*call, 0)));
            if (passer == m_passers.end())
                continue;
            const Node& first = m_tree.child(*call, 1);
            const auto& [builtin, role] = passer->second;
            m_calls.push_back({call, builtin, BuiltinCall::Certainty::PassedOn, {argumentOf(first, role)}});
        }
        std::ranges::sort(m_calls, {}, [](const BuiltinCall& call) { return call.node->firstToken; });
        return std::move(m_calls);
    }

private:
    void addDirect(const Node& node, const Builtin& builtin) {
        using enum BuiltinCall::Certainty;
        BuiltinCall call{&node, &builtin, calledBuiltin(m_analysis, node) ? Sure : ByName, {}};
        const auto values = m_tree.children(node).subspan(node.kind == NodeKind::Print ? 0 : 1);
        for (const Node& value : values)
            call.arguments.push_back(argumentOf(value, builtin.roleOf(call.arguments.size(), values.size())));
        if (const Symbol* function = values.empty() ? nullptr : functionWithFirstParameter(values.front()))
            m_passers[function] = {&builtin, call.arguments.front().role};
        m_calls.push_back(std::move(call));
    }

    /// What holds the function whose first parameter the node names; else null.
    const Symbol* functionWithFirstParameter(const Node& node) const {
        const Symbol* parameter = node.kind == NodeKind::Name ? symbolOf(m_analysis, node) : nullptr;
        if (!parameter || parameter->kind != SymbolKind::Parameter || parameter->function->kind != NodeKind::Function)
            return nullptr;
        const Node& first = m_tree.child(m_tree.child(*parameter->function, 0), 0);
        const Node* holder = holderOf(m_analysis, *parameter->function);
        return holder && symbolOf(m_analysis, first) == parameter ? symbolOf(m_analysis, *holder) : nullptr;
    }

    Argument argumentOf(const Node& node, Role role) {
        if (node.kind == NodeKind::String)
            return {&node, role, parseNumber(stringValue(m_tree.spelling(node))), &node};
        const Node* value = &node;
        if (node.kind == NodeKind::Name || node.kind == NodeKind::Field) {
            const auto [entry, isNew] = m_onlyValues.try_emplace(symbolOf(m_analysis, node));
            if (isNew && entry->first)
                entry->second = onlyValueOf(*entry->first);
            value = entry->second ? entry->second : value;
        }
        return {&node, role, numberValue(m_tree, *value), value};
    }

    const Node* onlyValueOf(const Symbol& symbol) const {
        const auto sets = [](const Reference& reference) { return reference.access != Access::Read; };
        if (std::ranges::count_if(symbol.references, sets) != 1 ||
            (symbol.kind == SymbolKind::Field && m_analysis.isInString(symbol.name)))
            return nullptr;
        return std::ranges::find_if(symbol.references, sets)->value;
    }

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    std::vector<BuiltinCall> m_calls;
    std::unordered_map<const Symbol*, const Node*> m_onlyValues;
    /// The functions that pass their first argument on, to which built-in and in which role.
    std::unordered_map<const Symbol*, std::pair<const Builtin*, Role>> m_passers;
};

} // namespace

const Argument* BuiltinCall::find(Role role) const {
    const auto found = std::ranges::find(arguments, role, &Argument::role);
    return found == arguments.end() ? nullptr : &*found;
}

std::vector<BuiltinCall> builtinCalls(const Analysis& analysis) {
    return CallFinder(analysis).find();
}

const Builtin* builtinNamedBy(const SyntaxTree& tree, const Node& call) {
    if (call.kind == NodeKind::Print)
        return findBuiltin("print");
    const bool isNamed = call.kind == NodeKind::Call && tree.child(call, 0).kind == NodeKind::Name;
    return isNamed ? findBuiltin(tree.spelling(tree.child(call, 0))) : nullptr;
}

} // namespace lang
