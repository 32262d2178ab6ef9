#pragma once

#include "vm/lua/internals.h"
#include "vm/runtime/program.h"

namespace vm {

/// A prototype names its code by two fields that Lua has no use for here.
inline int versionOf(const Proto& prototype) {
    return prototype.lastlinedefined;
}
/// Negative for code that is no part of a program.
inline int routineIndexOf(const Proto& prototype) {
    return prototype.linedefined;
}

/// These build functions in Lua's heap, and push a closure whose upvalues are all nil and its own. They raise a Lua
/// error if memory runs out.
LClosure& pushTopLevel(lua_State* L, const Program& program, int version);
/// For code that is no part of any program, such as a line typed at the prompt. Throws lang::CompileError.
LClosure& pushLoose(lua_State* L, const lang::Function& function, int version);

} // namespace vm
