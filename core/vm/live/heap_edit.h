#pragma once

#include "vm/live/edit_report.h"
#include "vm/live/past_edits.h"

namespace vm {

/// Makes a paused cart go on with runtime.program, which has no fault. Unless `startUp` is null, it also gives it the
/// differences from the start-up of `edits` to that one, which becomes the baseline. It adds to the report.
///
/// New code changes nothing that the cart can measure: not its cycles, its memory, or when garbage is collected.
void editHeap(Runtime& runtime, const std::shared_ptr<const StartUp>& startUp, PastEdits& edits, EditReport& report);

} // namespace vm
