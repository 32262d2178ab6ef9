#pragma once

#include "vm/runtime/runtime.h"

/// Reading Lua's stacks. Nothing here changes the heap.
namespace debug {

/// A call of one of the cart's functions.
struct StackLevel {
    lua_State* thread = nullptr;
    CallInfo* call = nullptr;
};

/// Where a variable lies.
struct Slot {
    /// P8SCII.
    std::string name;
    TValue* value = nullptr;
    /// Set if closures hold it.
    UpVal* shared = nullptr;
};

/// Innermost first, through the coroutines that are running or have just failed. At most `limit`.
std::vector<StackLevel> levelsOf(const vm::Interpreter& lua, size_t limit = 200);

/// Those in sight, in the order of their declaration, without the console's own.
std::vector<Slot> localsOf(const vm::Interpreter& lua, const StackLevel& level);
std::vector<Slot> upvaluesOf(const StackLevel& level);
std::vector<Slot> topLevelLocals(const vm::Interpreter& lua);
/// All three, the innermost first. `level` may be null.
std::vector<Slot> scopeOf(const vm::Interpreter& lua, const StackLevel* level);

} // namespace debug
