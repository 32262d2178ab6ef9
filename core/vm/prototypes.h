#pragma once

#include "vm/lua/internals.h"
#include "vm/program.h"

namespace vm {

/// Builds the program's functions in Lua's heap, and pushes a closure of its top level over the globals. Each
/// prototype has the index of its routine in `linedefined`. Raises a Lua error if memory runs out.
void pushTopLevel(lua_State* L, const Program& program);

} // namespace vm
