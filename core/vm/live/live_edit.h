#pragma once

#include "vm/live/edit_report.h"
#include "vm/runtime/runtime.h"

namespace vm {

/// Takes `game` as an edit of the cart of that name, between two ticks. Code is applied only if `isRunning`.
EditReport applyEdit(Runtime& runtime, Game game, bool isRunning);

} // namespace vm
