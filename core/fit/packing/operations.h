#pragma once

#include "lang/syntax/token.h"

#include <array>
#include <cstdint>
#include <string>

namespace fit {

/// What packed code is made of. The interpreter turns each into a closure over its operands `a`, `b` and `c`, which
/// takes the frame `e` of a call. An operand is another such closure, or a plain value.
///
/// A statement ends by calling the one after it as a tail call, so `return` is its values and `goto` is the statement
/// that it leads to. The body of a loop gives nothing to go on, or else the statement to leave it for.
enum class Operation : uint8_t {
    Nothing,
    Constant,
    Local,
    Global,
    Table,
    Extra,
    Jump,
    Trace,
    Not,
    Negate,
    Length,
    Invert,
    Peek,
    Peek2,
    Peek4,

    LocalField,
    Field,
    Index,
    Call,
    List,
    Then,
    SetLocal,
    SetGlobal,
    Closure,
    While,
    Leave,

    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    Join,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightLogical,
    RotateLeft,
    RotateRight,

    If,
    Method,
    SetField,
    SetIndex,
    Entry,
    NumericFor,
    GenericFor,
};

constexpr size_t operationCount = static_cast<size_t>(Operation::GenericFor) + 1;

constexpr int operandsOf(Operation operation) {
    return operation <= Operation::Peek4 ? 1 : operation <= Operation::RotateRight ? 2 : 3;
}

/// Its closure, in Lua.
std::string closureOf(Operation operation);
Operation unaryOperation(lang::TokenKind symbol);
/// There is none for `>` and `>=`.
Operation binaryOperation(lang::TokenKind symbol);

} // namespace fit
