#pragma once

#include "cart/model/fixed.h"
#include "lang/syntax/token.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// Code as PICO-8's compiler would emit it: the instructions of Lua 5.2, plus PICO-8's operators. They decide what
/// a cart's code costs, so the front end lowers to them, and the VM translates them one by one to Lua 5.4's.
namespace lang {

/// R(x) is a register, K(x) a constant, U(x) an upvalue, and RK(x) either register or constant; see isConstant().
/// Counts are 1 too large, and 0 stands for "all that the instruction before gave" or "all there are".
enum class Op : uint8_t {
    Move,          // R(a) = R(b)
    LoadConstant,  // R(a) = K(b)
    LoadBool,      // R(a) = b; skip an instruction if c
    LoadNil,       // R(a)..R(a+b) = nil
    GetUpvalue,    // R(a) = U(b)
    SetUpvalue,    // U(b) = R(a)
    GetUpvalueKey, // R(a) = U(b)[RK(c)]
    SetUpvalueKey, // U(a)[RK(b)] = RK(c)
    GetKey,        // R(a) = R(b)[RK(c)]
    SetKey,        // R(a)[RK(b)] = RK(c)
    NewTable,      // R(a) = a table with room for b items and c keys
    SetList,       // R(a)[c+i] = R(a+i) for i in 1..b; b = 0 for all
    Self,          // R(a+1) = R(b); R(a) = R(b)[RK(c)]

    // R(a) = RK(b) op RK(c)
    Add,
    Subtract,
    Multiply,
    Modulo,
    Power,
    Divide,
    FloorDivide,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightLogical,
    RotateLeft,
    RotateRight,

    // R(a) = op R(b)
    Negate,
    Invert,
    Peek,
    Peek2,
    Peek4,
    Not,
    Length,

    Concat, // R(a) = R(b).. ... ..R(c)
    Jump,   // go to instruction b; if a, first close the upvalues from R(a-1) on

    // Take the Jump that follows if (RK(b) op RK(c)) == a.
    Equal,
    Less,
    LessEqual,
    Test,    // take the Jump that follows if truth(R(a)) == c
    TestSet, // likewise for R(b), which is copied to R(a) if so

    Call,     // R(a)... = R(a)(b arguments), with c results
    TailCall, // return R(a)(b arguments); a Return follows
    Return,   // return b values from R(a) on
    Closure,  // R(a) = a closure of inner function b
    Vararg,   // R(a)... = b of the extra arguments

    ForPrepare,  // start a numeric loop on R(a)..R(a+2), whose ForLoop is instruction b
    ForLoop,     // step; unless done, set R(a+3) and go to instruction b
    IterateCall, // R(a+4)..R(a+3+c) = R(a)(R(a+1), R(a+2))
    IterateLoop, // unless R(a+4) is nil, copy it to R(a+2) and go to instruction b
};

/// RK operands from here on are constants. Only this many constants can be operands; others are loaded first.
constexpr int firstConstant = 256;

constexpr bool isConstant(int operand) {
    return operand >= firstConstant;
}

constexpr bool isTest(Op op) {
    return op >= Op::Equal && op <= Op::TestSet;
}

/// The offset of instructions that belong to the console rather than the cart.
constexpr uint32_t systemOffset = UINT32_MAX;

struct Instruction {
    Op op = Op::Move;
    int a = 0;
    int b = 0;
    int c = 0;
    /// Where in the code it came from.
    uint32_t offset = systemOffset;
};

using Literal = std::variant<std::monostate, bool, cart::fixed::Raw, std::string>;

struct LocalVariable {
    std::string name;
    /// The instructions during which it lives.
    int begin = 0;
    int end = 0;
    int reg = 0;
    /// For a variable of the top level: what it is known by in every version of the code.
    std::string key;
};

/// The key of the top level's `_ENV`.
constexpr std::string_view environmentKey = "_ENV";

struct Upvalue {
    std::string name;
    /// Whether `index` is a register of the enclosing function, or one of its upvalues.
    bool isLocal = false;
    int index = 0;
    /// That of its LocalVariable.
    std::string key;
};

struct Function {
    /// What a person would call it, such as "player:update", or "(function)"; empty for the top level. P8SCII.
    std::string name;
    /// From its parameters to its `end`.
    Range range;
    int parameterCount = 0;
    bool isVararg = false;
    int registerCount = 0;
    std::vector<Instruction> code;
    std::vector<Literal> constants;
    /// In the order of their registers, among those that live at one time.
    std::vector<LocalVariable> locals;
    std::vector<Upvalue> upvalues;
    std::vector<Function> inner;
};

/// The Lua cycles that PICO-8 charges for an instruction.
int cycles(const Function& function, size_t index);

/// Lua 5.2 keeps a constructor's sizes to four significant bits, rounded up. That shows in `#` and in memory use.
constexpr int roundedSize(int size) {
    int exponent = 0;
    for (; size >= 16; ++exponent)
        size = (size + 1) / 2;
    return size << exponent;
}

/// For an operation on two numbers that gives a number.
cart::fixed::Raw calculate(Op op, cart::fixed::Raw a, cart::fixed::Raw b);

} // namespace lang
