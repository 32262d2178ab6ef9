#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_flow.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <ranges>

namespace lang {
namespace {

constexpr int maxTraceDepth = 24;
constexpr size_t maxTraceSteps = 2'000'000;

/// As split() would find them.
PossibleValues numbersIn(std::string_view text) {
    if (text.find_first_not_of("0123456789, ") != std::string_view::npos)
        return PossibleValues::unknown();
    PossibleValues found;
    for (const auto field : std::views::split(text, ','))
        found.add(cart::fixed::toInt(parseNumber({field.begin(), field.end()}).value_or(0)));
    return found;
}

} // namespace

PossibleValues PossibleValues::below(int end) {
    PossibleValues found{{}, end <= limit / 4};
    for (int value = 0; found.isComplete && value < end; ++value)
        found.values.insert(value);
    return found;
}

void PossibleValues::add(int value) {
    if (std::abs(value) < limit)
        values.insert(value);
}

void PossibleValues::add(const PossibleValues& other) {
    values.insert(other.values.begin(), other.values.end());
    isComplete = isComplete && other.isComplete;
}

ValueTracer::ValueTracer(const Analysis& analysis) : m_analysis(analysis), m_tree(analysis.tree()) {
    std::vector<const Node*> calls;
    walk(m_tree, m_tree.root, [&](const Node& node) {
        if (node.kind == NodeKind::Call || node.kind == NodeKind::MethodCall)
            calls.push_back(&node);
        else
            addSources(node);
        return true;
    });
    for (const Node* call : calls)
        addArguments(*call);
}

std::optional<int> ValueTracer::literal(const Node& node) const {
    const auto raw = numberValue(m_tree, node);
    return raw ? std::optional(*raw >> 16) : std::nullopt;
}

PossibleValues ValueTracer::of(const Node& node, int depth) {
    if (const std::optional<int> value = literal(node)) {
        PossibleValues found;
        found.add(*value);
        return found;
    }
    if (++depth > maxTraceDepth || ++m_steps > maxTraceSteps)
        return PossibleValues::unknown();
    switch (node.kind) {
    case NodeKind::Nil:
    case NodeKind::True:
    case NodeKind::False: return {};
    case NodeKind::Paren:
    case NodeKind::NamedItem:
    case NodeKind::Index: return of(m_tree.child(node, 0), depth);
    case NodeKind::KeyedItem: return of(m_tree.child(node, 1), depth);
    case NodeKind::Table: return anyOf(m_tree.children(node), depth);
    case NodeKind::String: return numbersIn(stringValue(m_tree.spelling(node)));
    case NodeKind::Name:
    case NodeKind::Field: return ofSymbol(symbolOf(m_analysis, node), depth);
    case NodeKind::Binary: return ofBinary(node, depth);
    case NodeKind::Call: return ofCall(node, depth);
    case NodeKind::NumericFor: return ofLoop(m_tree.child(node, 1));
    default: return PossibleValues::unknown();
    }
}

void ValueTracer::addSource(const Node& holder, const Node& value) {
    const Symbol* symbol = symbolOf(m_analysis, holder);
    if (symbol && isFunction(value))
        m_functions.emplace(symbol, &value);
    else if (symbol)
        m_sources[symbol].push_back(&value);
}

void ValueTracer::addSources(std::span<const Node> holders, std::span<const Node> values) {
    for (size_t index = 0; index < std::min(holders.size(), values.size()); ++index)
        addSource(holders[index], values[index]);
}

void ValueTracer::addSources(const Node& node) {
    const auto parts = m_tree.children(node);
    if ((node.kind == NodeKind::Local || node.kind == NodeKind::Assign) && parts.size() == 2)
        addSources(m_tree.children(parts[0]), m_tree.children(parts[1]));
    else if (node.kind == NodeKind::FunctionStatement || node.kind == NodeKind::LocalFunction)
        addSource(parts[0], parts[1]);
    else if (node.kind == NodeKind::NamedItem)
        addSource(node, parts[0]);
    else if (node.kind == NodeKind::CompoundAssign || node.kind == NodeKind::NumericFor)
        addSource(parts[0], node);
}

void ValueTracer::addArguments(const Node& call) {
    const Node& name = call.kind == NodeKind::Call ? m_tree.child(call, 0) : call;
    const auto found = m_functions.find(symbolOf(m_analysis, name));
    if (found == m_functions.end())
        return;
    const bool passesSelf = call.kind == NodeKind::MethodCall && found->second->kind != NodeKind::Method;
    addSources(m_tree.children(m_tree.child(*found->second, 0)), m_tree.children(call).subspan(passesSelf ? 0 : 1));
}

PossibleValues ValueTracer::anyOf(std::span<const Node> nodes, int depth) {
    PossibleValues found;
    for (const Node& node : nodes)
        found.add(of(node, depth));
    return found;
}

PossibleValues ValueTracer::ofSymbol(const Symbol* symbol, int depth) {
    const auto sources = m_sources.find(symbol);
    if (sources == m_sources.end())
        return PossibleValues::unknown();
    // A symbol that depends on itself finds this first answer.
    if (m_known.emplace(symbol, PossibleValues::unknown()).second) {
        PossibleValues found;
        for (const Node* source : sources->second)
            found.add(of(*source, depth));
        m_known[symbol] = found;
    }
    m_steps += m_known[symbol].values.size();
    return m_known[symbol];
}

PossibleValues ValueTracer::ofLoop(const Node& limits) const {
    const auto ends = m_tree.children(limits);
    if (ends.size() != 2 || !literal(ends[0]) || !literal(ends[1]))
        return PossibleValues::unknown();
    const int first = literal(ends[0]).value_or(0);
    const PossibleValues turns = PossibleValues::below(literal(ends[1]).value_or(0) - first + 1);
    PossibleValues found{{}, turns.isComplete};
    for (const int turn : turns.values)
        found.add(first + turn);
    return found;
}

PossibleValues ValueTracer::ofCall(const Node& call, int depth) {
    const Builtin* builtin = builtinNamedBy(m_tree, call);
    const std::string_view name = builtin ? builtin->name : "";
    const auto arguments = m_tree.children(call).subspan(1);
    if (builtin && builtin->has(Builtin::GivesTile))
        return {};
    if (arguments.empty() || (name != "flr" && name != "rnd" && name != "split"))
        return PossibleValues::unknown();
    const std::optional<int> limit = name == "rnd" ? literal(arguments[0]) : std::nullopt;
    return limit ? PossibleValues::below(*limit) : of(arguments[0], depth);
}

PossibleValues ValueTracer::ofBinary(const Node& node, int depth) {
    const TokenKind operation = m_tree.token(node).kind;
    const auto sides = m_tree.children(node);
    if (operation == TokenKind::And)
        return of(sides[1], depth);
    if (operation == TokenKind::Or)
        return anyOf(sides, depth);
    if (const std::optional<int> divisor = literal(sides[1]); divisor && operation == TokenKind::Percent)
        return PossibleValues::below(*divisor);
    if (operation != TokenKind::Plus && operation != TokenKind::Minus && operation != TokenKind::Star)
        return PossibleValues::unknown();

    PossibleValues left = of(sides[0], depth);
    PossibleValues right = of(sides[1], depth);
    // In `16+frame`, 16 is a sprite even if nothing is known of the frame.
    for (PossibleValues* side : {&left, &right}) {
        if (side->values.empty() && operation == TokenKind::Plus)
            *side = {{0}, false};
    }
    m_steps += left.values.size() * right.values.size();
    PossibleValues found{{}, left.isComplete && right.isComplete};
    for (const int a : left.values)
        for (const int b : right.values)
            found.add(operation == TokenKind::Plus ? a + b : operation == TokenKind::Minus ? a - b : a * b);
    return found;
}

} // namespace lang
