#include "fit/packing/function_packer.h"
#include "fit/tokens/round.h"
#include "lang/compiler/bytecode.h"
#include "lang/syntax/lexer.h"

#include <ranges>

namespace fit {
namespace {

/// Chains such as `a+b+c` have no limit in Lua, but the packer calls itself for each link.
constexpr int deepestExpression = 300;
/// Lua allows a function 200 parameters, and a constructor needs registers besides.
constexpr size_t mostMakerValues = 150;

} // namespace

TermId FunctionPacker::value(const Node& node) {
    if (const std::optional<cart::fixed::Raw> number = lang::numberValue(m_tree, node))
        return constant(m_graph.number(*number));
    if (++m_depth > deepestExpression)
        throw CannotPack();
    const Nodes parts = m_tree.children(node);
    TermId term = noTerm;
    switch (node.kind) {
    case N::Nil: term = m_graph.nothing(); break;
    case N::True:
    case N::False: term = constant(m_graph.native(std::string(m_tree.spelling(node)))); break;
    case N::String: term = constant(m_graph.string(lang::stringValue(m_tree.spelling(node)))); break;
    case N::Vararg: term = m_graph.operation(Operation::Extra, m_frame.firstExtra()); break;
    case N::Name: term = name(node); break;
    case N::Paren: term = value(parts[0]); break;
    case N::Function: term = closure(node); break;
    case N::Table: term = table(node); break;
    case N::Field: term = index(value(parts[0]), constant(keyOf(node))); break;
    case N::Index: {
        Steps steps;
        const TermId object = value(parts[0]);
        const TermId key = isReadLate(parts[0], parts.last(1), true) ? keep(value(parts[1]), steps) : value(parts[1]);
        term = then(steps, index(object, key));
        break;
    }
    case N::Call: {
        const TermId callee = value(parts[0]);
        term = m_graph.operation(Operation::Call, callee, list(parts.subspan(1)));
        break;
    }
    case N::MethodCall: {
        const TermId object = value(parts[0]);
        term = m_graph.operation(Operation::Method, object, keyOf(node), list(parts.subspan(1)));
        break;
    }
    case N::Unary: term = m_graph.operation(unaryOperation(m_tree.token(node).kind), value(parts[0])); break;
    case N::Binary: term = binary(m_tree.token(node).kind, parts[0], parts[1]); break;
    default: throw CannotPack();
    }
    --m_depth;
    return term;
}

TermId FunctionPacker::list(Nodes nodes, size_t leastCount) {
    std::vector<TermId> terms;
    for (const Node& node : nodes)
        terms.push_back(value(node));
    const bool isPadded = terms.size() < leastCount;
    terms.resize(std::max(terms.size(), leastCount), m_graph.nothing());
    // The term of nil gives no value, and that of a call in brackets all of its own.
    const Node* last = nodes.empty() ? nullptr : &lang::withoutBrackets(m_tree, nodes.back());
    if (last && (isPadded || last->kind == N::Nil || (last != &nodes.back() && lang::isMultiple(*last))))
        terms.push_back(m_graph.nothing());
    return chain(terms);
}

TermId FunctionPacker::chain(std::span<const TermId> terms) const {
    TermId rest = terms.empty() ? m_graph.nothing() : terms.back();
    for (const TermId term : terms | std::views::reverse | std::views::drop(1))
        rest = m_graph.operation(Operation::List, term, rest);
    return rest;
}

TermId FunctionPacker::keyOf(const Node& node) const {
    return m_graph.string(std::string(m_tree.spelling(node)));
}

TermId FunctionPacker::index(TermId table, TermId key) const {
    const Term object = m_graph.terms()[table];
    const Term given = m_graph.terms()[key];
    if (given.operation != Operation::Constant)
        return m_graph.operation(Operation::Index, table, key);
    return object.operation == Operation::Local
               ? m_graph.operation(Operation::LocalField, object.operands[0], given.operands[0])
               : m_graph.operation(Operation::Field, table, given.operands[0]);
}

const Symbol* FunctionPacker::environmentOf(const Node& name) const {
    const Symbol& symbol = symbolOf(name);
    return symbol.isVariable() || symbol.isLocalBuiltin() ? nullptr : m_context.functions.environmentAt(name.token);
}

bool FunctionPacker::isSetAbove(const Node& name) const {
    const Symbol& symbol = symbolOf(name);
    return !symbol.isVariable() && symbol.isSet && (symbol.isLocalBuiltin() || symbol.name == lang::environmentName);
}

TermId FunctionPacker::name(const Node& node) {
    const Symbol& symbol = symbolOf(node);
    if (symbol.isVariable())
        return m_frame.read(symbol);
    if (const Symbol* environment = environmentOf(node))
        return index(m_frame.read(*environment), constant(keyOf(node)));
    if (isSetAbove(node))
        return m_graph.operation(Operation::Call, constant(m_graph.native(getterOf(symbol.name))), m_graph.nothing());
    // PICO-8's locals are copies of globals, but `_ENV` could change those.
    if (symbol.name == lang::environmentName || (symbol.isLocalBuiltin() && !m_context.hasPlainGlobals))
        return constant(m_graph.native(std::string(symbol.name)));
    return m_graph.operation(Operation::Global, keyOf(node));
}

bool FunctionPacker::isInert(const Node& node) const {
    return lang::isLiteral(m_tree, node) ||
           (node.kind == N::Name && symbolOf(node).isVariable() && m_frame.isPlain(symbolOf(node)));
}

bool FunctionPacker::isReadLate(const Node& node, Nodes later, bool isTable) const {
    const Node& bare = lang::withoutBrackets(m_tree, node);
    if (bare.kind != N::Name || isInert(bare))
        return false;
    const Symbol& symbol = symbolOf(bare);
    const bool isUpvalue = symbol.isVariable() || isSetAbove(bare);
    const bool isLate =
        (symbol.isVariable() && symbol.function == &m_function) || (isTable && isUpvalue && &bare == &node);
    return isLate &&
           std::ranges::any_of(later, [this](const Node& each) { return m_context.effects.of(each).runsCode; });
}

TermId FunctionPacker::binary(T symbol, const Node& left, const Node& right) {
    const bool isTurned = symbol == T::Greater || symbol == T::GreaterEqual;
    const bool isLate =
        symbol != T::And && symbol != T::Or && symbol != T::DotDot && isReadLate(left, {&right, 1}, false);
    Steps steps;
    TermId a = value(left);
    TermId b = value(right);
    if (!isTurned) {
        b = isLate ? keep(b, steps) : b;
        return then(steps, m_graph.operation(binaryOperation(symbol), a, b));
    }
    const auto isPure = [this](const Node& node) { return m_context.effects.of(node).isPure(); };
    if (!isLate && !isInert(left) && !isInert(right) && !(isPure(left) && isPure(right)))
        a = keep(a, steps);
    return then(steps, m_graph.operation(symbol == T::Greater ? Operation::Less : Operation::LessEqual, b, a));
}

TermId FunctionPacker::table(const Node& node) {
    const Nodes parts = m_tree.children(node);
    const auto isKeyed = [](const Node& item) { return item.kind == N::NamedItem || item.kind == N::KeyedItem; };
    if (std::ranges::none_of(parts, isKeyed)) {
        const bool isOpen = parts.empty() || lang::isMultiple(parts.back());
        return m_graph.operation(Operation::Table,
                                 list(parts, isOpen ? 0 : lang::roundedSize(static_cast<int>(parts.size()))));
    }
    if (std::ranges::all_of(parts, [](const Node& item) { return item.kind == N::NamedItem; })) {
        TermId term = m_graph.operation(Operation::Table, m_graph.nothing());
        for (const Node& item : parts)
            term = m_graph.operation(Operation::Entry, term, keyOf(item), value(child(item, 0)));
        return term;
    }
    // The sizes that a constructor starts with show in `#` and in the order of `pairs`, so this takes a real one.
    std::vector<TermId> values;
    std::vector<std::string> names;
    std::string code;
    const auto pass = [&](TermId term, bool isOpen) {
        values.push_back(term);
        return names.emplace_back(isOpen ? "..." : "v" + std::to_string(names.size()));
    };
    for (const Node& item : parts) {
        if (isKeyed(item))
            code += "[" + pass(item.kind == N::NamedItem ? constant(keyOf(item)) : value(child(item, 0)), false) + "]=";
        code += pass(value(isKeyed(item) ? m_tree.children(item).back() : item),
                     &item == &parts.back() && lang::isMultiple(item)) +
                ",";
    }
    if (values.size() > mostMakerValues)
        throw CannotPack();
    return m_graph.operation(
        Operation::Call,
        constant(m_graph.native("function(" + lang::listed(names, ",") + ") return {" + code + "} end")),
        chain(values));
}

TermId FunctionPacker::closure(const Node& function) {
    FunctionPacker inner(m_context, function, this);
    const int start = inner.run();
    std::vector<TermId> upvalues = inner.frame().upvaluesIn(m_frame);
    if (m_context.isTraced)
        upvalues.insert(upvalues.begin(), m_graph.operation(Operation::LocalField, m_graph.whole(1), m_graph.whole(1)));
    return m_graph.operation(Operation::Closure, m_graph.address(start), chain(upvalues));
}

} // namespace fit
