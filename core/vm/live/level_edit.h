#pragma once

#include "vm/live/edit_report.h"
#include "vm/runtime/runtime.h"

namespace vm {

/// Whether all that differs between the two comes from edits of worlds.
bool differOnlyInWorlds(const Program& before, const Program& after);

/// Gives the tables of a level that play has entered what is different in the running program's version of it.
/// `objects` are all that are reachable. It is run as a HeapWriter is.
void editLevelTables(Runtime& runtime, const std::vector<GCObject*>& objects, EditReport& report);

} // namespace vm
