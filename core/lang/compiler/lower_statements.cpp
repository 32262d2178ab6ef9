#include "lang/compiler/function_lowering.h"

#include <algorithm>

namespace lang {
namespace {

using Kind = Operand::Kind;
using N = NodeKind;

bool doesNothing(const Node& node) {
    return node.kind == N::Empty || node.kind == N::Label;
}

} // namespace

void FunctionLowering::statements(std::span<const Node> list, bool goesOn) {
    const auto last = std::ranges::find_if_not(list.rbegin(), list.rend(), doesNothing);
    const Node* const idleTail = list.data() + (list.rend() - last);
    for (const Node& node : list) {
        locate(node);
        if (node.kind == N::Label)
            m_scopes.addLabel(nameOf(node), !goesOn && &node >= idleTail);
        else
            statement(node);
        m_code.setFreeRegister(m_code.localCount());
    }
}

void FunctionLowering::block(const Node& node) {
    m_scopes.enterBlock();
    statements(children(node));
    m_scopes.leaveBlock();
}

void FunctionLowering::statement(const Node& node) {
    switch (node.kind) {
    case N::Empty: break;
    case N::Local: local(node); break;
    case N::LocalFunction:
        nameFunctions(children(node).first(1), children(node).last(1));
        declare(child(node, 0));
        closure(child(node, 1));
        break;
    case N::FunctionStatement: {
        nameFunctions(children(node).first(1), children(node).last(1));
        const Operand target = expression(child(node, 0));
        m_operands.store(target, closure(child(node, 1)));
        break;
    }
    case N::Assign: assignment(node); break;
    case N::CompoundAssign: compoundAssignment(node); break;
    case N::If: ifStatement(node); break;
    case N::While: whileLoop(node); break;
    case N::Repeat: repeatLoop(node); break;
    case N::Do: block(child(node, 0)); break;
    case N::NumericFor: numericFor(node); break;
    case N::GenericFor: genericFor(node); break;
    case N::Return: returnValues(children(node)); break;
    case N::Break:
    case N::Goto: jumpStatement(node, m_code.jump()); break;
    default: m_operands.setValueCount(expression(node), 0);
    }
}

void FunctionLowering::local(const Node& node) {
    const auto names = children(child(node, 0));
    nameFunctions(names, children(child(node, 1)));
    valuesInRegisters(children(child(node, 1)), static_cast<int>(names.size()));
    for (const Node& name : names)
        declare(name);
}

void FunctionLowering::assignment(const Node& node) {
    std::vector<Operand> targets;
    for (const Node& target : children(child(node, 0))) {
        if (targets.size() == firstConstant)
            m_code.fail(cart::Message::tr("function or expression too complex"));
        const Operand place = expression(target);
        if (place.kind == Kind::Local || place.kind == Kind::Upvalue)
            protectTargets(targets, place);
        targets.push_back(place);
    }

    const auto list = children(child(node, 1));
    nameFunctions(children(child(node, 0)), list);
    const int first = m_code.freeRegister();
    if (list.size() == targets.size()) {
        m_operands.store(targets.back(), values(list));
        targets.pop_back();
    } else {
        valuesInRegisters(list, static_cast<int>(targets.size()));
    }
    m_code.setFreeRegister(first + static_cast<int>(targets.size()));
    for (; !targets.empty(); targets.pop_back())
        m_operands.store(targets.back(), {Kind::Register, m_code.freeRegister() - 1});
}

/// Targets are stored last to first, so in `t[i],i=...` the first must work on a copy of `i`.
void FunctionLowering::protectTargets(std::span<Operand> earlier, const Operand& variable) {
    const bool isLocal = variable.kind == Kind::Local;
    const int copy = m_code.freeRegister();
    bool needed = false;
    for (Operand& target : earlier) {
        if (target.kind == (isLocal ? Kind::Key : Kind::UpvalueKey) && target.index == variable.index) {
            target.kind = Kind::Key;
            target.index = copy;
            needed = true;
        }
        if (isLocal && (target.kind == Kind::Key || target.kind == Kind::UpvalueKey) && target.key == variable.index) {
            target.key = copy;
            needed = true;
        }
    }
    if (needed)
        m_code.emit(isLocal ? Op::Move : Op::GetUpvalue, m_code.reserve(), variable.index);
}

void FunctionLowering::compoundAssignment(const Node& node) {
    const TokenKind symbol = m_tree->token(node).operation;
    const Operand target = expression(child(node, 0));
    // The table and key keep their registers, to serve the store too.
    const int taken = m_code.freeRegister();
    Operand value = target;
    m_operands.read(value);
    m_code.setFreeRegister(taken);
    m_operands.prepare(symbol, value);
    Operand right = expression(child(node, 1));
    locate(node);
    m_operands.binary(symbol, value, std::move(right));
    m_operands.store(target, std::move(value));
}

Jumps FunctionLowering::condition(const Node& node) {
    Operand value = expression(node);
    if (value.kind == Kind::Nil)
        value.kind = Kind::False;
    m_operands.continueIfTrue(value);
    return std::move(value.ifFalse);
}

void FunctionLowering::ifStatement(const Node& node) {
    const auto parts = children(node);
    Jumps exits;
    for (size_t at = 0; at + 1 < parts.size(); at += 2)
        append(exits, branch(parts[at], parts[at + 1], at + 2 == parts.size()));
    if (parts.size() % 2 == 1)
        block(parts.back());
    m_code.landHere(exits);
}

Jumps FunctionLowering::branch(const Node& test, const Node& body, bool isLast) {
    auto list = children(body);
    Jumps skip;
    if (!list.empty() && (list[0].kind == N::Goto || list[0].kind == N::Break)) {
        // The test's own jump serves as the goto.
        Operand value = expression(test);
        m_operands.continueIfFalse(value);
        m_scopes.enterBlock();
        jumpStatement(list[0], std::move(value.ifTrue));
        list = list.subspan(1);
        if (std::ranges::all_of(list, doesNothing)) {
            statements(list);
            m_scopes.leaveBlock();
            return {};
        }
        skip = m_code.jump();
    } else {
        skip = condition(test);
        m_scopes.enterBlock();
    }
    statements(list);
    m_scopes.leaveBlock();
    const Jumps exit = isLast ? Jumps{} : m_code.jump();
    m_code.landHere(skip);
    return exit;
}

void FunctionLowering::jumpStatement(const Node& node, Jumps jumps) {
    locate(node);
    m_scopes.addGoto(nameOf(node), std::move(jumps));
}

void FunctionLowering::whileLoop(const Node& node) {
    const int top = m_code.label();
    const Jumps exit = condition(child(node, 0));
    m_scopes.enterBlock(true);
    block(child(node, 1));
    locate(node);
    m_code.land(m_code.jump(), top);
    m_scopes.leaveBlock();
    m_code.landHere(exit);
}

void FunctionLowering::repeatLoop(const Node& node) {
    const int top = m_code.label();
    m_scopes.enterBlock(true);
    m_scopes.enterBlock();
    statements(children(child(node, 0)), true);
    const Jumps again = condition(child(node, 1));
    if (m_scopes.blockIsCaptured())
        m_code.closeOnJump(again, m_scopes.blockFirstRegister());
    m_scopes.leaveBlock();
    m_code.land(again, top);
    m_scopes.leaveBlock();
}

void FunctionLowering::numericFor(const Node& node) {
    m_scopes.enterBlock(true);
    const int base = m_code.freeRegister();
    const auto bounds = children(child(node, 1));
    for (size_t at = 0; at < 3; ++at) {
        Operand bound = at < bounds.size() ? expression(bounds[at]) : Operand(Kind::Number, cart::fixed::one);
        m_operands.toNextRegister(bound);
    }
    locate(node);
    for (const char* name : {"(for index)", "(for limit)", "(for step)"})
        m_scopes.declare(name);

    const int start = m_code.emit(Op::ForPrepare, base);
    loopBody(children(node).first(1), child(node, 2));
    locate(node);
    const int step = m_code.emit(Op::ForLoop, base, start + 1);
    m_code.at(start).b = step;
    m_scopes.leaveBlock();
}

void FunctionLowering::genericFor(const Node& node) {
    m_scopes.enterBlock(true);
    const int base = m_code.freeRegister();
    valuesInRegisters(children(child(node, 1)), 3);
    m_code.setFreeRegister(base + 4);
    m_code.needRoom(3); // to call the iterator
    locate(node);
    for (const char* name : {"(for generator)", "(for state)", "(for control)"})
        m_scopes.declare(name);
    m_scopes.declare("(for closing value)", false); // Lua 5.4 leaves this gap

    const Jumps start = m_code.jump();
    const int top = m_code.label();
    const auto names = children(child(node, 0));
    loopBody(names, child(node, 2));
    locate(node);
    m_code.landHere(start);
    m_code.emit(Op::IterateCall, base, 0, static_cast<int>(names.size()));
    m_code.emit(Op::IterateLoop, base, top);
    m_scopes.leaveBlock();
}

void FunctionLowering::loopBody(std::span<const Node> variables, const Node& body) {
    m_scopes.enterBlock();
    m_code.reserve(static_cast<int>(variables.size()));
    for (const Node& name : variables)
        declare(name);
    block(body);
    m_scopes.leaveBlock();
}

void FunctionLowering::returnValues(std::span<const Node> list) {
    const uint32_t offset = m_code.offset();
    int first = m_code.localCount();
    auto count = static_cast<int>(list.size());
    if (count > 0) {
        Operand last = values(list);
        if (last.isMultiple()) {
            m_operands.setValueCount(last, Operands::allValues);
            if (last.kind == Kind::Call && count == 1)
                m_code.at(last.index).op = Op::TailCall;
            count = Operands::allValues;
        } else if (count == 1) {
            first = m_operands.toAnyRegister(last);
        } else {
            m_operands.toNextRegister(last);
        }
    }
    m_code.setOffset(offset);
    m_code.emit(Op::Return, first, count + 1);
}

} // namespace lang
