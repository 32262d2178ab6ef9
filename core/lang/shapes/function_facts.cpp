#include "lang/shapes/function_facts.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/parser.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

/// In tokens: a function that is this short only stands for what it calls, and one that is longer is no helper.
constexpr size_t wrapperLength = 40, longestHelper = 1500;

bool isChoice(const SyntaxTree& tree, const Node& node) {
    return node.kind == N::Binary && (tree.token(node).kind == T::And || tree.token(node).kind == T::Or);
}

bool mayBeObject(const Analysis& analysis, const Node& node) {
    if (const Builtin* builtin = calledBuiltin(analysis, node))
        return builtin->gives == Builtin::Gives::Objects;
    return node.kind >= N::Vararg && node.kind != N::Unary &&
           (node.kind != N::Binary || isChoice(analysis.tree(), node));
}

bool isHandedOn(const Analysis& analysis, const Node& name) {
    const auto [user, value] = userOf(analysis, name);
    switch (user->kind) {
    case N::Return:
    case N::Table:
    case N::NamedItem:
    case N::KeyedItem: return true;
    case N::List: return analysis.parent(*user)->kind != N::NumericFor;
    case N::Index: return analysis.tree().child(*user, 1).kind != N::Number;
    case N::MethodCall: return value != &analysis.tree().child(*user, 0);
    case N::Call: {
        const Builtin* builtin = calledBuiltin(analysis, *user);
        return !builtin || builtin->gives == Builtin::Gives::Objects;
    }
    default: return false;
    }
}

/// Whether it makes, fills or calls something, so that what one caller passes could be mixed up with another's.
bool isHelpersWork(const Analysis& analysis, const Node& node) {
    if (node.kind == N::Table || node.kind == N::GenericFor)
        return true;
    if (node.kind == N::Assign)
        return analysis.tree().child(analysis.tree().child(node, 0), 0).kind == N::Index;
    const Symbol* callee = node.kind == N::Call ? symbolOf(analysis, analysis.tree().child(node, 0)) : nullptr;
    return callee && (callee->kind == SymbolKind::Parameter ||
                      (callee->builtin && callee->builtin->effect == Builtin::Effect::CallsBack));
}

} // namespace

std::pair<const Node*, const Node*> userOf(const Analysis& analysis, const Node& value) {
    const Node* child = &value;
    const Node* user = analysis.parent(value);
    for (int depth = 0; depth < maxNesting && (user->kind == N::Paren || isChoice(analysis.tree(), *user)); ++depth)
        child = std::exchange(user, analysis.parent(*user));
    return {user, child};
}

FunctionList::FunctionList(const Analysis& analysis)
    : m_symbols(analysis.symbols().all().data()), m_places(analysis.symbols().all().size()) {
    findFunctions(analysis.tree());
    for (const Symbol& symbol : analysis.symbols().all()) {
        if (!symbol.isVariable())
            continue;
        FunctionFacts& function = m_functions[indexOf(symbol.function)];
        m_places[&symbol - m_symbols] = function.variables.size();
        function.variables.push_back(&symbol);
        function.parameterCount += symbol.kind == SymbolKind::Parameter ? 1 : 0;
    }
    if (analysis.symbols().usesEnvironment())
        findEnvironments(analysis);
    findTraits(analysis);
}

void FunctionList::findFunctions(const SyntaxTree& tree) {
    m_functions.push_back({&tree.root});
    for (const Node& node : tree.nodes) {
        if (isFunction(node))
            m_functions.push_back({&node});
    }
    std::stable_sort(m_functions.begin() + 1, m_functions.end(), [](const FunctionFacts& a, const FunctionFacts& b) {
        return a.node->firstToken < b.node->firstToken;
    });
    m_around.reserve(tree.tokens.size());
    int open = 0;
    for (uint32_t token = 0, next = 1; token < tree.tokens.size(); ++token) {
        const auto closeEnded = [&] {
            while (open > 0 && m_functions[open].node->endToken <= token)
                open = m_functions[open].outer;
        };
        for (closeEnded(); next < m_functions.size() && m_functions[next].node->firstToken == token; closeEnded()) {
            m_indexes[m_functions[next].node] = static_cast<int>(next);
            m_functions[next].outer = std::exchange(open, next);
            ++next;
        }
        m_around.push_back(open);
    }
}

void FunctionList::findEnvironments(const Analysis& analysis) {
    std::vector<const Symbol*> waiting;
    for (const Symbol& symbol : analysis.symbols().all()) {
        if (symbol.isVariable() && symbol.name == environmentName)
            waiting.push_back(&symbol);
    }
    std::ranges::stable_sort(waiting, {}, [](const Symbol* symbol) { return symbol->scope.begin; });
    std::vector<const Symbol*> open;
    auto next = waiting.begin();
    for (const Token& token : analysis.tree().tokens) {
        for (; next != waiting.end() && (*next)->scope.begin <= token.range.begin; ++next)
            open.push_back(*next);
        while (!open.empty() && open.back()->scope.end <= token.range.begin)
            open.pop_back();
        m_environments.push_back(open.empty() ? nullptr : open.back());
    }
}

/// What FunctionFacts::returned is with one more `return`.
std::optional<size_t> FunctionList::returnedBy(const Analysis& analysis, const FunctionFacts& function,
                                               std::span<const Node> values) const {
    const Symbol* given = values.size() == 1 ? symbolOf(analysis, values[0]) : nullptr;
    if (!given || given->kind != SymbolKind::Parameter || given->function != function.node)
        return std::nullopt;
    const bool holds = function.resultCount == 0 ? given->count(Access::Write) + given->count(Access::Update) == 0
                                                 : function.returned == placeOf(*given);
    return holds ? std::optional(placeOf(*given)) : std::nullopt;
}

void FunctionList::findTraits(const Analysis& analysis) {
    const SyntaxTree& tree = analysis.tree();
    std::vector<bool> helps(m_functions.size());
    for (const Node& node : tree.nodes) {
        const int index = around(node.firstToken);
        FunctionFacts& function = m_functions[index];
        if (node.kind == N::Return) {
            const auto values = tree.children(node);
            if (!values.empty())
                function.returned = returnedBy(analysis, function, values);
            function.resultCount = std::max(function.resultCount, values.size());
            function.givesAnyNumber |= !values.empty() && isMultiple(values.back());
            function.returnsObject |=
                std::ranges::any_of(values, [&](const Node& value) { return mayBeObject(analysis, value); });
        } else if (node.kind == N::Vararg) {
            const Node* owner = analysis.parent(*analysis.parent(node));
            if (owner == function.node && analysis.parent(node)->kind == N::List)
                function.takesAnyNumber = true;
            else if (isHandedOn(analysis, node))
                function.passedOn |= ~0U << std::min<size_t>(function.parameterCount, 31);
        } else if (!helps[index]) {
            helps[index] = isHelpersWork(analysis, node);
        }
    }
    for (size_t index = 0; FunctionFacts& function : m_functions) {
        for (size_t at = 0; at < std::min<size_t>(function.parameterCount, 32); ++at) {
            const auto handsOn = [&](const Reference& use) {
                return use.access == Access::Read && isHandedOn(analysis, analysis.nodeOf(use.token));
            };
            function.passedOn |= std::ranges::any_of(function.variables[at]->references, handsOn) ? 1U << at : 0;
        }
        const bool isHelper = helps[index++] || function.returnsObject || function.tokens() <= wrapperLength;
        if (!isHelper || function.tokens() > longestHelper)
            function.passedOn = 0;
    }
}

} // namespace lang
