#include "lang/compiler/operands.h"

#include <algorithm>
#include <utility>

namespace lang {

using Kind = Operand::Kind;

void Operands::read(Operand& value) {
    switch (value.kind) {
    case Kind::Local: value.kind = Kind::Register; break;
    case Kind::Upvalue:
        value.index = m_code.emit(Op::GetUpvalue, 0, value.index);
        value.kind = Kind::Result;
        break;
    case Kind::Key:
    case Kind::UpvalueKey:
        m_code.release(value.key);
        if (value.kind == Kind::Key)
            m_code.release(value.index);
        value.index = m_code.emit(value.kind == Kind::Key ? Op::GetKey : Op::GetUpvalueKey, 0, value.index, value.key);
        m_code.at(value.index).offset = value.offset;
        value.kind = Kind::Result;
        break;
    case Kind::Call:
        value.index = m_code.at(value.index).a;
        value.kind = Kind::Register;
        break;
    case Kind::Vararg:
        m_code.at(value.index).b = 2;
        value.kind = Kind::Result;
        break;
    default: break;
    }
}

void Operands::load(Operand& value, int destination) {
    read(value);
    switch (value.kind) {
    case Kind::Nil: m_code.loadNil(destination, 1); break;
    case Kind::True:
    case Kind::False: m_code.emit(Op::LoadBool, destination, value.kind == Kind::True); break;
    case Kind::Number: m_code.emit(Op::LoadConstant, destination, m_code.constant(value.index)); break;
    case Kind::Constant: m_code.emit(Op::LoadConstant, destination, value.index); break;
    case Kind::Result: m_code.at(value.index).a = destination; break;
    case Kind::Register:
        if (value.index != destination)
            m_code.emit(Op::Move, destination, value.index);
        break;
    default: return;
    }
    value.kind = Kind::Register;
    value.index = destination;
}

void Operands::loadAnywhere(Operand& value) {
    if (value.kind != Kind::Register)
        load(value, m_code.reserve());
}

void Operands::toRegister(Operand& value, int destination) {
    load(value, destination);
    if (value.kind == Kind::Comparison)
        value.ifTrue.push_back(value.index);
    if (value.hasJumps()) {
        const auto lacksValue = [&](int jump) { return m_code.control(jump).op != Op::TestSet; };
        int loadFalse = 0;
        int loadTrue = 0;
        if (std::ranges::any_of(value.ifTrue, lacksValue) || std::ranges::any_of(value.ifFalse, lacksValue)) {
            const Jumps past = value.kind == Kind::Comparison ? Jumps{} : m_code.jump();
            loadFalse = m_code.label();
            m_code.emit(Op::LoadBool, destination, 0, 1);
            loadTrue = m_code.label();
            m_code.emit(Op::LoadBool, destination, 1, 0);
            m_code.landHere(past);
        }
        const int end = m_code.label();
        m_code.landWithValue(value.ifFalse, end, destination, loadFalse);
        m_code.landWithValue(value.ifTrue, end, destination, loadTrue);
    }
    value = {Kind::Register, destination};
}

int Operands::toNextRegister(Operand& value) {
    read(value);
    release(value);
    toRegister(value, m_code.reserve());
    return value.index;
}

int Operands::toAnyRegister(Operand& value) {
    read(value);
    if (value.kind != Kind::Register || (value.hasJumps() && value.index < m_code.localCount()))
        return toNextRegister(value);
    toRegister(value, value.index);
    return value.index;
}

int Operands::toRegisterOrConstant(Operand& value) {
    if (value.hasJumps())
        return toAnyRegister(value);
    const bool hasRoom = m_code.function().constants.size() < firstConstant;
    if (value.kind == Kind::Number)
        value = {Kind::Constant, m_code.constant(value.index)};
    else if (value.kind == Kind::Nil && hasRoom)
        value = {Kind::Constant, m_code.constant({})};
    else if ((value.kind == Kind::True || value.kind == Kind::False) && hasRoom)
        value = {Kind::Constant, m_code.constant(value.kind == Kind::True)};
    if (value.kind == Kind::Constant && value.index < firstConstant)
        return firstConstant + value.index;
    return toAnyRegister(value);
}

void Operands::setValueCount(const Operand& multiple, int count) {
    Instruction& instruction = m_code.at(multiple.index);
    if (multiple.kind == Kind::Call) {
        instruction.c = count + 1;
    } else {
        instruction.b = count + 1;
        instruction.a = m_code.reserve();
    }
}

void Operands::release(const Operand& value) {
    if (value.kind == Kind::Register)
        m_code.release(value.index);
}

void Operands::toTable(Operand& table) {
    if (table.kind != Kind::Upvalue || table.hasJumps())
        toAnyRegister(table);
}

void Operands::index(Operand& table, Operand key) {
    table.key = toRegisterOrConstant(key);
    table.kind = table.kind == Kind::Upvalue ? Kind::UpvalueKey : Kind::Key;
    table.offset = m_code.offset();
}

void Operands::store(const Operand& target, Operand value) {
    if (target.kind == Kind::Local) {
        read(value);
        release(value);
        toRegister(value, target.index);
        return;
    }
    if (target.kind == Kind::Upvalue) {
        m_code.emit(Op::SetUpvalue, toAnyRegister(value), target.index);
    } else {
        const Op op = target.kind == Kind::Key ? Op::SetKey : Op::SetUpvalueKey;
        m_code.at(m_code.emit(op, target.index, target.key, toRegisterOrConstant(value))).offset = target.offset;
    }
    release(value);
}

void Operands::invertComparison(const Operand& comparison) {
    m_code.control(comparison.index).a ^= 1;
}

Jumps Operands::jumpOnTruth(Operand& value, bool truth) {
    if (value.kind == Kind::Result && m_code.at(value.index).op == Op::Not) {
        const int operand = m_code.at(value.index).b;
        m_code.function().code.pop_back();
        return m_code.jumpIf(Op::Test, operand, 0, !truth);
    }
    loadAnywhere(value);
    release(value);
    return m_code.jumpIf(Op::TestSet, Emitter::noRegister, value.index, truth);
}

void Operands::continueIfTrue(Operand& value) {
    read(value);
    if (value.kind == Kind::Comparison) {
        invertComparison(value);
        value.ifFalse.push_back(value.index);
    } else if (value.kind != Kind::Constant && value.kind != Kind::Number && value.kind != Kind::True) {
        append(value.ifFalse, jumpOnTruth(value, false));
    }
    m_code.landHere(std::exchange(value.ifTrue, {}));
}

void Operands::continueIfFalse(Operand& value) {
    read(value);
    if (value.kind == Kind::Comparison)
        value.ifTrue.push_back(value.index);
    else if (value.kind != Kind::Nil && value.kind != Kind::False)
        append(value.ifTrue, jumpOnTruth(value, true));
    m_code.landHere(std::exchange(value.ifFalse, {}));
}

} // namespace lang
