#pragma once

#include "vm/live/edit_report.h"
#include "vm/live/start_up.h"

namespace vm {

/// Adds to the report the functions that differ between `before` and the latest version, and the last call of one that
/// the game has stopped calling. `objects` are all that are reachable, and `baseline` may be null.
void reportFunctions(const Runtime& runtime, const Program& before, const std::vector<GCObject*>& objects,
                     const Baseline* baseline, Successors& successors, EditReport& report);

} // namespace vm
