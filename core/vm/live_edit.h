#pragma once

#include "vm/edit_report.h"
#include "vm/runtime.h"

namespace vm {

/// Takes `game` as an edit of the cart that was started, between two ticks. Code is applied only if `isRunning`.
EditReport applyEdit(Runtime& runtime, Game game, bool isRunning);

} // namespace vm
