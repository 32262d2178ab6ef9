#include "lang/compiler/function_lowering.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

using Kind = Operand::Kind;
using N = NodeKind;

/// A constructor's items wait in registers, and are stored this many at a time.
constexpr int itemsPerStore = 50;

bool extendsFirstChild(NodeKind kind) {
    return kind == N::Binary || kind == N::Field || kind == N::Index || kind == N::Call || kind == N::MethodCall;
}

Op unaryOp(TokenKind symbol) {
    switch (symbol) {
    case TokenKind::Minus: return Op::Negate;
    case TokenKind::Tilde: return Op::Invert;
    case TokenKind::Hash: return Op::Length;
    case TokenKind::At: return Op::Peek;
    case TokenKind::Percent: return Op::Peek2;
    case TokenKind::Dollar: return Op::Peek4;
    default: return Op::Not;
    }
}

} // namespace

Operand FunctionLowering::expression(const Node& node) {
    std::vector<const Node*> chain;
    const Node* first = &node;
    for (; extendsFirstChild(first->kind); first = &child(*first, 0))
        chain.push_back(first);
    Operand value = simple(*first);
    for (; !chain.empty(); chain.pop_back())
        extend(value, *chain.back());
    return value;
}

Operand FunctionLowering::simple(const Node& node) {
    locate(node);
    switch (node.kind) {
    case N::True: return Kind::True;
    case N::False: return Kind::False;
    case N::Number: return {Kind::Number, parseNumber(m_tree->spelling(node)).value_or(0)};
    case N::String: return stringConstant(stringValue(m_tree->spelling(node)));
    case N::Name: return variable(nameOf(node));
    case N::Table: return table(node);
    case N::Function:
    case N::Method: return closure(node);
    case N::Vararg:
        if (!m_code.function().isVararg)
            m_code.fail(cart::Message::tr("cannot use '...' outside a vararg function"));
        return {Kind::Vararg, m_code.emit(Op::Vararg, 0, 1)};
    case N::Paren: {
        Operand value = expression(child(node, 0));
        m_operands.read(value);
        return value;
    }
    case N::Unary: {
        Operand value = expression(child(node, 0));
        locate(node);
        m_operands.unary(unaryOp(m_tree->token(node).kind), value);
        return value;
    }
    case N::Print: {
        Operand print = variable("print");
        m_operands.toNextRegister(print);
        call(print, children(node), node);
        return print;
    }
    default: return Kind::Nil;
    }
}

void FunctionLowering::extend(Operand& value, const Node& node) {
    const auto rest = children(node).subspan(1);
    switch (node.kind) {
    case N::Field:
    case N::Index: {
        m_operands.toTable(value);
        Operand key = rest.empty() ? stringConstant(std::string(m_tree->spelling(node))) : expression(rest[0]);
        locate(node);
        m_operands.index(value, std::move(key));
        break;
    }
    case N::Call:
        m_operands.toNextRegister(value);
        call(value, rest, child(node, 0));
        break;
    case N::MethodCall: {
        const int object = m_operands.toAnyRegister(value);
        m_operands.release(value);
        locate(node);
        value = {Kind::Register, m_code.reserve(2)};
        Operand key = stringConstant(std::string(m_tree->spelling(node)));
        m_code.emit(Op::Self, value.index, object, m_operands.toRegisterOrConstant(key));
        m_operands.release(key);
        call(value, rest, node);
        break;
    }
    default: {
        const TokenKind symbol = m_tree->token(node).kind;
        m_operands.prepare(symbol, value);
        Operand right = expression(rest[0]);
        locate(node);
        m_operands.binary(symbol, value, std::move(right));
    }
    }
}

Operand FunctionLowering::variable(const std::string& name) {
    if (const auto found = m_scopes.find(name))
        return *found;
    Operand global = *m_scopes.find("_ENV");
    m_operands.index(global, stringConstant(name));
    return global;
}

Operand FunctionLowering::stringConstant(std::string text) {
    return {Kind::Constant, m_code.constant(std::move(text))};
}

void FunctionLowering::call(Operand& callee, std::span<const Node> arguments, const Node& node) {
    bool open = false;
    if (!arguments.empty()) {
        Operand last = values(arguments);
        open = last.isMultiple();
        if (open)
            m_operands.setValueCount(last, Operands::allValues);
        else
            m_operands.toNextRegister(last);
    }
    locate(node);
    const int base = callee.index;
    callee = {Kind::Call, m_code.emit(Op::Call, base, open ? 0 : m_code.freeRegister() - base, 2)};
    m_code.setFreeRegister(base + 1);
}

Operand FunctionLowering::table(const Node& node) {
    const int base = m_code.reserve();
    const int creation = m_code.emit(Op::NewTable, base);
    int keys = 0;
    int stored = 0;
    int waiting = 0;
    const auto store = [&](int count) {
        m_code.emit(Op::SetList, base, count, stored);
        m_code.setFreeRegister(base + 1);
        stored += std::exchange(waiting, 0);
    };
    const auto items = children(node);
    for (const Node& item : items) {
        if (item.kind == N::NamedItem || item.kind == N::KeyedItem) {
            keyedItem(base, item);
            ++keys;
            continue;
        }
        Operand value = expression(item);
        if (value.isMultiple() && &item == &items.back()) {
            m_operands.setValueCount(value, Operands::allValues);
            store(0);
            break;
        }
        m_operands.toNextRegister(value);
        if (++waiting == itemsPerStore)
            store(waiting);
    }
    if (waiting > 0)
        store(waiting);
    m_code.at(creation).b = roundedSize(stored);
    m_code.at(creation).c = roundedSize(keys);
    return {Kind::Register, base};
}

void FunctionLowering::keyedItem(int table, const Node& item) {
    const int taken = m_code.freeRegister();
    Operand target(Kind::Register, table);
    if (item.kind == N::NamedItem && child(item, 0).kind == N::Function)
        m_functionNames[&child(item, 0)] = m_tree->spelling(item);
    Operand key =
        item.kind == N::NamedItem ? stringConstant(std::string(m_tree->spelling(item))) : expression(child(item, 0));
    locate(item);
    m_operands.index(target, std::move(key));
    m_operands.store(target, expression(children(item).back()));
    m_code.setFreeRegister(taken);
}

Operand FunctionLowering::closure(const Node& node) {
    Function function;
    const auto named = m_functionNames.find(&node);
    function.name = named == m_functionNames.end() ? "(function)" : named->second;
    function.range = m_isSystem ? Range{systemOffset, systemOffset} : m_tree->range(node);
    FunctionLowering inner(function, this);
    inner.locate(node);
    if (node.kind == N::Method)
        inner.m_scopes.declare("self");
    for (const Node& parameter : children(child(node, 0))) {
        if (parameter.kind == N::Vararg)
            function.isVararg = true;
        else
            inner.declare(parameter);
    }
    function.parameterCount = inner.m_code.localCount();
    inner.m_code.reserve(function.parameterCount);
    inner.statements(children(child(node, 1)));
    inner.m_code.setOffset(m_isSystem ? systemOffset : m_tree->tokens[node.endToken - 1].range.begin);
    inner.finish();

    locate(node);
    std::vector<Function>& siblings = m_code.function().inner;
    siblings.push_back(std::move(function));
    // Lua 5.2 always builds it in a new register, even when it is assigned to a local.
    const int destination = m_code.reserve();
    m_code.emit(Op::Closure, destination, static_cast<int>(siblings.size()) - 1);
    return {Kind::Register, destination};
}

void FunctionLowering::nameFunctions(std::span<const Node> targets, std::span<const Node> list) {
    constexpr size_t longestName = 60;
    for (size_t at = 0; at < std::min(targets.size(), list.size()); ++at) {
        if (list[at].kind == N::Function || list[at].kind == N::Method)
            m_functionNames[&list[at]] = m_tree->text(m_tree->range(targets[at])).substr(0, longestName);
    }
}

Operand FunctionLowering::values(std::span<const Node> list) {
    for (const Node& node : list.first(list.size() - 1)) {
        Operand value = expression(node);
        m_operands.toNextRegister(value);
    }
    return expression(list.back());
}

void FunctionLowering::valuesInRegisters(std::span<const Node> list, int count) {
    const int missing = count - static_cast<int>(list.size());
    if (!list.empty()) {
        Operand last = values(list);
        if (last.isMultiple()) {
            m_operands.setValueCount(last, std::max(missing + 1, 0));
            m_code.reserve(std::max(missing, 0));
            return;
        }
        m_operands.toNextRegister(last);
    }
    if (missing > 0)
        m_code.loadNil(m_code.reserve(missing), missing);
}

} // namespace lang
