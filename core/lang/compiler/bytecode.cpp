#include "lang/compiler/bytecode.h"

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

} // namespace lang
