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

} // namespace vm
