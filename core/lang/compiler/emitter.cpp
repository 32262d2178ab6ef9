#include "lang/compiler/emitter.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

using cart::Message;

/// Leaves three of Lua 5.4's 255 to the translation.
constexpr int maxRegisters = 252;

} // namespace

void append(Jumps& jumps, const Jumps& more) {
    jumps.insert(jumps.end(), more.begin(), more.end());
}

void Emitter::fail(Message message) const {
    throw CompileError({m_offset, std::move(message)});
}

int Emitter::emit(Op op, int a, int b, int c) {
    const int index = size();
    landWithValue(std::exchange(m_landing, {}), index, noRegister, index);
    m_function.code.push_back({op, a, b, c, m_offset});
    return index;
}

void Emitter::loadNil(int first, int count) {
    const int last = first + count - 1;
    if (size() > m_lastLabel && at(size() - 1).op == Op::LoadNil) {
        Instruction& previous = at(size() - 1);
        const int previousLast = previous.a + previous.b;
        if (first <= previousLast + 1 && previous.a <= last + 1) {
            previous.a = std::min(previous.a, first);
            previous.b = std::max(previousLast, last) - previous.a;
            return;
        }
    }
    emit(Op::LoadNil, first, count - 1);
}

int Emitter::constant(const Literal& value) {
    const auto [entry, isNew] = m_constants.try_emplace(value, static_cast<int>(m_constants.size()));
    if (isNew)
        m_function.constants.push_back(value);
    return entry->second;
}

int Emitter::reserve(int count) {
    needRoom(count);
    return std::exchange(m_freeRegister, m_freeRegister + count);
}

void Emitter::needRoom(int count) {
    if (m_freeRegister + count > maxRegisters)
        fail(Message::tr("function or expression too complex"));
    m_function.registerCount = std::max(m_function.registerCount, m_freeRegister + count);
}

void Emitter::release(int operand) {
    if (!isConstant(operand) && operand >= m_localCount)
        --m_freeRegister;
}

int Emitter::label() {
    m_lastLabel = size();
    return m_lastLabel;
}

Jumps Emitter::jump() {
    Jumps jumps = std::exchange(m_landing, {});
    jumps.push_back(emit(Op::Jump, 0));
    return jumps;
}

Jumps Emitter::jumpIf(Op test, int a, int b, int c) {
    emit(test, a, b, c);
    return jump();
}

void Emitter::land(const Jumps& jumps, int target) {
    if (target == size())
        landHere(jumps);
    else
        landWithValue(jumps, target, noRegister, target);
}

void Emitter::landHere(const Jumps& jumps) {
    label();
    append(m_landing, jumps);
}

void Emitter::landWithValue(const Jumps& jumps, int valueTarget, int destination, int otherTarget) {
    for (const int jump : jumps)
        at(jump).b = aimTest(jump, destination) ? valueTarget : otherTarget;
}

void Emitter::closeOnJump(const Jumps& jumps, int firstRegister) {
    for (const int jump : jumps)
        at(jump).a = firstRegister + 1;
}

Instruction& Emitter::control(int jump) {
    return at(jump > 0 && isTest(at(jump - 1).op) ? jump - 1 : jump);
}

bool Emitter::aimTest(int jump, int destination) {
    Instruction& test = control(jump);
    if (test.op != Op::TestSet)
        return false;
    if (destination != noRegister && destination != test.b)
        test.a = destination;
    else
        test = {Op::Test, test.b, 0, test.c, test.offset};
    return true;
}

} // namespace lang
