#pragma once

#include "vm/live/edit_report.h"
#include "vm/live/past_edits.h"

namespace vm {

/// Makes a paused cart go on with runtime.program, which has no fault. Unless `startUp` is null, it also gives it the
/// differences from the start-up of `edits` to that one, which becomes the baseline. It adds to the report.
///
/// `isInFirstLevel` says that the start-up has entered the level that the game is in, if any, and so sees to it.
///
/// New code changes nothing that the cart can measure: not its cycles, its memory, or when garbage is collected.
void editHeap(Runtime& runtime, const std::shared_ptr<const StartUp>& startUp, PastEdits& edits, EditReport& report,
              bool isInFirstLevel);

} // namespace vm
