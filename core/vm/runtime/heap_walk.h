#pragma once

#include "vm/lua/internals.h"

#include <functional>
#include <vector>

namespace vm {

/// Calls `visit` with each reference that an object holds, weak ones too. It may put another object of the same type
/// in its place.
void visitReferences(GCObject* object, const std::function<void(GCObject*&)>& visit);

/// Every object that is not garbage, found without disturbing the collector.
std::vector<GCObject*> reachableObjects(global_State& state);
/// Frees the prototypes that are not among `reachable`, and nothing else. A cart cannot tell, as it could if all
/// garbage were collected.
void freeUnusedPrototypes(lua_State* L, const std::vector<GCObject*>& reachable);

} // namespace vm
