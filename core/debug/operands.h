#pragma once

#include "lang/compiler/bytecode.h"
#include "vm/lua/internals.h"

#include <optional>

/// What an instruction reads and writes. `at` is an index into lang::Function::code. Nothing here changes the heap.
namespace debug {

/// A register or a constant of a Lua call.
inline const TValue& operandOf(const CallInfo& call, int operand) {
    return lang::isConstant(operand) ? ci_func(&call)->p->k[operand - lang::firstConstant]
                                     : *s2v(call.func.p + 1 + operand);
}

inline const TValue& upvalueOf(const CallInfo& call, int upvalue) {
    return *ci_func(&call)->upvals[upvalue]->v.p;
}

TValue tableValue(Table* table);
/// The short string with that text, if the heap has it.
TString* findString(const global_State& heap, std::string_view text);
/// Null unless closures hold the variable in that slot of the thread's stack.
UpVal* openUpvalue(const lua_State& thread, const TValue* slot);

/// What an instruction looks up, or stores in.
struct TableAccess {
    const TValue& table;
    const TValue& key;
};

std::optional<TableAccess> accessOf(const CallInfo& call, const lang::Instruction& instruction);
/// Of a Call or TailCall that is about to run.
int argumentCount(const lua_State& thread, const CallInfo& call, const lang::Instruction& instruction);

bool isArithmetic(lang::Op op);
/// For `+`, `-` or `*` with a result that wraps round: such as "32767 + 1 → -32768".
std::optional<std::string> overflowOf(const CallInfo& call, const lang::Instruction& instruction);

/// Whether it has written the register, given the one that runs after it; with no `next`, whether it may.
bool writesRegister(const lang::Function& function, int at, std::optional<int> next, int reg);
/// Whether `next` may follow it within one call.
bool mayPrecede(const lang::Function& function, int at, int next);
/// The cart's variable that is in the register then. Null for none.
const lang::LocalVariable* localIn(const lang::Function& function, int at, int reg);

/// How the code spells an operand, such as "hero.x" or "f()", as UTF-8. Empty for a constant or a calculation.
std::string operandName(const lang::Function& function, int at, int operand);
/// The same for the variable or field that an instruction reads or writes.
std::string accessName(const lang::Function& function, int at);

} // namespace debug
