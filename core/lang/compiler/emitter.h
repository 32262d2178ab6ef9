#pragma once

#include "lang/compiler/bytecode.h"
#include "lang/syntax/diagnostic.h"

#include <unordered_map>

namespace lang {

/// Jumps whose target is not known yet, by instruction.
using Jumps = std::vector<int>;

/// Writes one function's instructions, and hands out its registers and constants. Throws CompileError past a limit.
class Emitter {
public:
    /// Stands for the register of a TestSet whose value nobody has asked for.
    static constexpr int noRegister = -1;

    explicit Emitter(Function& function) : m_function(function) {}

    Function& function() { return m_function; }
    Instruction& at(int index) { return m_function.code[index]; }
    int size() const { return static_cast<int>(m_function.code.size()); }

    /// The place in the code that the next instructions and errors belong to.
    uint32_t offset() const { return m_offset; }
    void setOffset(uint32_t offset) { m_offset = offset; }
    [[noreturn]] void fail(cart::Message message) const;

    int emit(Op op, int a, int b = 0, int c = 0);
    void loadNil(int first, int count);
    int constant(const Literal& value);

    int freeRegister() const { return m_freeRegister; }
    void setFreeRegister(int index) { m_freeRegister = index; }
    /// Takes the next registers, and returns the first.
    int reserve(int count = 1);
    /// Makes sure that there is room for more registers, without taking them.
    void needRoom(int count);
    /// The registers below this hold variables.
    int localCount() const { return m_localCount; }
    void setLocalCount(int count) { m_localCount = count; }
    /// Gives back an operand if it is a temporary register, which must be the last one taken.
    void release(int operand);

    /// Marks the next instruction as the target of a jump, and returns it.
    int label();
    /// An open jump. Jumps that would have landed on it come along, and so go straight to its target.
    Jumps jump();
    Jumps jumpIf(Op test, int a, int b, int c);
    void land(const Jumps& jumps, int target);
    void landHere(const Jumps& jumps);
    /// Sends the jumps that can deliver their tested value, in `destination`, to one target and the rest to another.
    void landWithValue(const Jumps& jumps, int valueTarget, int destination, int otherTarget);
    /// Makes the jumps close the upvalues from that register on.
    void closeOnJump(const Jumps& jumps, int firstRegister);
    /// The test that decides a jump, or else the jump itself.
    Instruction& control(int jump);
    /// Gives a jump's TestSet its destination, or with noRegister makes it a plain test. False if it has none.
    bool aimTest(int jump, int destination);

private:
    Function& m_function;
    std::unordered_map<Literal, int> m_constants;
    /// Jumps to the next instruction.
    Jumps m_landing;
    uint32_t m_offset = systemOffset;
    int m_lastLabel = 0;
    int m_freeRegister = 0;
    int m_localCount = 0;
};

void append(Jumps& jumps, const Jumps& more);

} // namespace lang
