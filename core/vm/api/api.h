#pragma once

#include "vm/runtime/interpreter.h"

#include <span>

/// The built-ins, a file for each group; call.h says how to write one.
namespace vm {

struct Binding {
    std::string_view name;
    lua_CFunction function;
};

using Bindings = std::span<const Binding>;

Bindings mathBindings();
Bindings listBindings();
Bindings tableBindings();
Bindings stringBindings();
Bindings coroutineBindings();
Bindings memoryBindings();
Bindings storageBindings();
Bindings frameBindings();
Bindings statBindings();
Bindings hostBindings();
Bindings soundBindings();
Bindings drawBindings();
Bindings spriteBindings();
Bindings textBindings();
/// For the console's own Lua code only.
Bindings systemBindings();

/// Empty for one that no global holds, such as an iterator.
std::string_view nameOfBuiltIn(lua_CFunction function);

/// Fills the global table.
void installApi(lua_State* L);

/// The list that an iterator of all() walks, and the index of the item that it gave last.
std::pair<const TValue*, int> placeOfWalk(const CClosure& iterator);

} // namespace vm
