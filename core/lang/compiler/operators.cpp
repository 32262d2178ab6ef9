#include "lang/compiler/operands.h"

#include <optional>
#include <utility>

// The half of Operands that applies operators.
namespace lang {
namespace {

namespace fixed = cart::fixed;
using Kind = Operand::Kind;
using T = TokenKind;

Op arithmeticOp(TokenKind symbol) {
    switch (symbol) {
    case T::Plus: return Op::Add;
    case T::Minus: return Op::Subtract;
    case T::Star: return Op::Multiply;
    case T::Slash: return Op::Divide;
    case T::Backslash: return Op::FloorDivide;
    case T::Percent: return Op::Modulo;
    case T::Caret: return Op::Power;
    case T::Ampersand: return Op::And;
    case T::Bar: return Op::Or;
    case T::ShiftLeft: return Op::ShiftLeft;
    case T::ShiftRight: return Op::ShiftRight;
    case T::ShiftRightLogical: return Op::ShiftRightLogical;
    case T::RotateLeft: return Op::RotateLeft;
    case T::RotateRight: return Op::RotateRight;
    default: return Op::Xor;
    }
}

/// Empty where PICO-8 leaves the work to run time.
std::optional<fixed::Raw> fold(Op op, fixed::Raw a, fixed::Raw b) {
    if (b == 0 && (op == Op::Divide || op == Op::Modulo || op == Op::FloorDivide))
        return std::nullopt;
    return calculate(op, a, b);
}

/// Takes over the longer list, so that a long chain of `or` is not copied at every link.
void takeJumps(Jumps& right, Jumps& left) {
    append(left, right);
    right = std::move(left);
}

} // namespace

void Operands::unary(Op op, Operand& value) {
    if (op == Op::Not) {
        logicalNot(value);
    } else if (op == Op::Negate && value.isNumeral()) {
        value.index = fixed::negate(value.index);
    } else {
        const int operand = toAnyRegister(value);
        release(value);
        value = {Kind::Result, m_code.emit(op, 0, operand)};
    }
}

void Operands::logicalNot(Operand& value) {
    read(value);
    switch (value.kind) {
    case Kind::Nil:
    case Kind::False: value.kind = Kind::True; break;
    case Kind::Constant:
    case Kind::Number:
    case Kind::True: value.kind = Kind::False; break;
    case Kind::Comparison: invertComparison(value); break;
    default:
        loadAnywhere(value);
        release(value);
        value.index = m_code.emit(Op::Not, 0, value.index);
        value.kind = Kind::Result;
    }
    std::swap(value.ifTrue, value.ifFalse);
    for (const Jumps* jumps : {&value.ifTrue, &value.ifFalse}) {
        for (const int jump : *jumps)
            m_code.aimTest(jump, Emitter::noRegister);
    }
}

void Operands::prepare(TokenKind symbol, Operand& left) {
    const bool compares = symbol >= T::Equal && symbol <= T::GreaterEqual;
    if (symbol == T::And)
        continueIfTrue(left);
    else if (symbol == T::Or)
        continueIfFalse(left);
    else if (symbol == T::DotDot)
        toNextRegister(left);
    else if (compares || !left.isNumeral())
        toRegisterOrConstant(left);
}

void Operands::binary(TokenKind symbol, Operand& left, Operand right) {
    switch (symbol) {
    case T::And:
    case T::Or:
        read(right);
        takeJumps(right.ifFalse, left.ifFalse);
        takeJumps(right.ifTrue, left.ifTrue);
        left = std::move(right);
        break;
    case T::DotDot: concat(left, right); break;
    case T::Equal: compare(Op::Equal, true, false, left, right); break;
    case T::NotEqual: compare(Op::Equal, false, false, left, right); break;
    case T::Less: compare(Op::Less, true, false, left, right); break;
    case T::LessEqual: compare(Op::LessEqual, true, false, left, right); break;
    case T::Greater: compare(Op::Less, true, true, left, right); break;
    case T::GreaterEqual: compare(Op::LessEqual, true, true, left, right); break;
    default: arithmetic(arithmeticOp(symbol), left, right);
    }
}

void Operands::arithmetic(Op op, Operand& left, Operand& right) {
    if (left.isNumeral() && right.isNumeral()) {
        if (const auto folded = fold(op, left.index, right.index)) {
            left.index = *folded;
            return;
        }
    }
    const int second = toRegisterOrConstant(right);
    const int first = toRegisterOrConstant(left);
    release(left);
    release(right);
    left = {Kind::Result, m_code.emit(op, 0, first, second)};
}

void Operands::concat(Operand& left, Operand& right) {
    if (right.kind == Kind::Result && !right.hasJumps() && m_code.at(right.index).op == Op::Concat) {
        release(left);
        m_code.at(right.index).b = left.index;
        left = std::move(right);
        return;
    }
    const int last = toNextRegister(right);
    release(right);
    release(left);
    left = {Kind::Result, m_code.emit(Op::Concat, 0, left.index, last)};
}

void Operands::compare(Op op, bool expected, bool swapped, Operand& left, Operand& right) {
    int first = toRegisterOrConstant(left);
    int second = toRegisterOrConstant(right);
    release(right);
    release(left);
    if (swapped)
        std::swap(first, second);
    left = {Kind::Comparison, m_code.jumpIf(op, expected, first, second).back()};
}

} // namespace lang
