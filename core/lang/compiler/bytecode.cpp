#include "lang/compiler/bytecode.h"

#include "lang/syntax/arithmetic.h"

namespace lang {

int cycles(const Function& function, size_t index) {
    const Instruction& instruction = function.code[index];
    // The console's own functions are charged like a cart's, but not its top-level code.
    if (instruction.offset == systemOffset && function.range.begin != systemOffset)
        return 0;
    switch (instruction.op) {
    case Op::Move:
    case Op::LoadConstant:
    case Op::Add:
    case Op::Subtract:
    case Op::Negate:
    case Op::And:
    case Op::Or:
    case Op::Xor:
    case Op::Invert:
    case Op::ShiftLeft:
    case Op::ShiftRight:
    case Op::ShiftRightLogical:
    case Op::RotateLeft:
    case Op::RotateRight:
    case Op::Peek:
    case Op::Peek2:
    case Op::Peek4: return 1;
    case Op::Jump: return index > 0 && isTest(function.code[index - 1].op) ? 0 : 2;
    case Op::IterateLoop: return 0;
    default: return 2;
    }
}

cart::fixed::Raw calculate(Op op, cart::fixed::Raw a, cart::fixed::Raw b) {
    namespace fixed = cart::fixed;
    switch (op) {
    case Op::Add: return fixed::add(a, b);
    case Op::Subtract: return fixed::subtract(a, b);
    case Op::Multiply: return fixed::multiply(a, b);
    case Op::Modulo: return fixed::modulo(a, b);
    case Op::Power: return power(a, b);
    case Op::Divide: return fixed::divide(a, b);
    case Op::FloorDivide: return fixed::floorDivide(a, b);
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Xor: return a ^ b;
    case Op::ShiftLeft: return fixed::shiftLeft(a, b);
    case Op::ShiftRight: return fixed::shiftRight(a, b);
    case Op::ShiftRightLogical: return fixed::shiftRightLogical(a, b);
    case Op::RotateLeft: return fixed::rotateLeft(a, b);
    default: return fixed::rotateRight(a, b);
    }
}

} // namespace lang
