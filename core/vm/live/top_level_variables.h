#pragma once

#include "vm/runtime/interpreter.h"

#include <map>
#include <string>
#include <vector>

namespace vm {

/// One that is nil, and that nothing holds yet. May raise a Lua error.
UpVal* newVariable(lua_State* L);

/// Finds the live variable behind a top-level local of any version of the code, by lang::LocalVariable::key.
class TopLevelVariables {
public:
    /// `objects` are all that are reachable.
    TopLevelVariables(Interpreter& lua, const std::vector<GCObject*>& objects);

    /// A variable that an edit has added is made, and is nil. Null for one of a block that has ended, unless closures
    /// hold exactly one such variable. May raise a Lua error.
    UpVal* find(const std::string& key);

private:
    UpVal* added(const std::string& key);

    Interpreter& m_lua;
    /// Null where closures hold several.
    std::map<std::string, UpVal*> m_held;
};

} // namespace vm
