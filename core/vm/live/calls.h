#pragma once

#include "lang/compiler/loops.h"
#include "vm/runtime/interpreter.h"

#include <optional>
#include <vector>

/// The calls that are under way in a paused machine.
namespace vm {

/// Those of Lua code that is part of a program, outermost first.
std::vector<CallInfo*> callsOf(lua_State& thread);
/// The call of the top level, which lasts as long as the cart runs; null after a top-level `return f()`.
const CallInfo* topLevelCall(const Interpreter& lua);

struct LiveLocal {
    const lang::LocalVariable* variable;
    StackValue* slot;
};

/// The locals that are in scope where the call stands.
std::vector<LiveLocal> localsOf(const Interpreter& lua, const CallInfo& call);
/// The outermost loop in which the call stands.
std::optional<lang::Loop> loopAround(const Interpreter& lua, const CallInfo& call);

} // namespace vm
