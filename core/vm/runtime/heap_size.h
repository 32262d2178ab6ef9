#pragma once

#include "vm/lua/internals.h"

namespace vm {

/// The bytes that the objects in Lua's heap would take in PICO-8, garbage included and compiled code aside.
int pico8HeapSize(const global_State& state);

int pico8Size(GCObject* object);

} // namespace vm
