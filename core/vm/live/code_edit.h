#pragma once

#include "vm/live/edit_report.h"
#include "vm/runtime/runtime.h"

namespace vm {

/// Makes a paused cart go on with `program`, which has no fault, and adds to the report. Apart from the edit's own
/// effects, nothing that the cart can measure changes: not its cycles, its memory, or when garbage is collected.
void editCode(Runtime& runtime, const std::shared_ptr<const Program>& program, EditReport& report);

} // namespace vm
