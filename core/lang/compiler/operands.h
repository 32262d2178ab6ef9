#pragma once

#include "lang/compiler/emitter.h"

namespace lang {

/// An expression whose last instruction is put off until its use is known.
struct Operand {
    enum class Kind {
        Nil,
        True,
        False,
        /// `index` is the raw value.
        Number,
        /// `index` is a constant.
        Constant,
        /// `index` is a register: a variable's, or any.
        Local,
        Register,
        Upvalue,
        /// `index` is the table's register or upvalue, and `key` an RK operand.
        Key,
        UpvalueKey,
        /// `index` is an instruction: one that lacks only its destination, the jump after a comparison, and those
        /// that can give any number of values.
        Result,
        Comparison,
        Call,
        Vararg,
    };

    Operand(Kind kindOfValue, int indexOfValue = 0) : kind(kindOfValue), index(indexOfValue) {}

    bool hasJumps() const { return !ifTrue.empty() || !ifFalse.empty(); }
    bool isNumeral() const { return kind == Kind::Number && !hasJumps(); }
    bool isMultiple() const { return kind == Kind::Call || kind == Kind::Vararg; }

    Kind kind;
    int index;
    int key = 0;
    /// Where the indexing of a Key or UpvalueKey stands in the code.
    uint32_t offset = systemOffset;
    /// The early exits of `and` and `or`.
    Jumps ifTrue;
    Jumps ifFalse;
};

/// Moves operands to where they are needed, choosing the instructions that Lua 5.2 would.
class Operands {
public:
    static constexpr int allValues = -1;

    explicit Operands(Emitter& code) : m_code(code) {}

    /// Reads a variable, and cuts a call down to one value.
    void read(Operand& value);
    /// These return the register or RK operand.
    int toNextRegister(Operand& value);
    int toAnyRegister(Operand& value);
    int toRegisterOrConstant(Operand& value);
    void setValueCount(const Operand& multiple, int count);
    void release(const Operand& value);

    /// Makes `table` ready for index(), before the key is worked out.
    void toTable(Operand& table);
    void index(Operand& table, Operand key);
    void store(const Operand& target, Operand value);

    /// Goes on if the value is as named, and adds the other case to its jumps.
    void continueIfTrue(Operand& value);
    void continueIfFalse(Operand& value);

    void unary(Op op, Operand& value);
    /// Call this on the left side of any operator, before lowering the right.
    void prepare(TokenKind symbol, Operand& left);
    void binary(TokenKind symbol, Operand& left, Operand right);

private:
    void load(Operand& value, int destination);
    void loadAnywhere(Operand& value);
    void toRegister(Operand& value, int destination);
    Jumps jumpOnTruth(Operand& value, bool truth);
    void invertComparison(const Operand& comparison);
    void logicalNot(Operand& value);
    void arithmetic(Op op, Operand& left, Operand& right);
    void concat(Operand& left, Operand& right);
    void compare(Op op, bool expected, bool swapped, Operand& left, Operand& right);

    Emitter& m_code;
};

} // namespace lang
