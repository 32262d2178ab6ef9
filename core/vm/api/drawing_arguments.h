#pragma once

#include "console/draw_state.h"
#include "vm/runtime/call.h"

namespace vm {

/// Two arguments in a row, rounded down.
[[gnu::always_inline]] inline console::Point pointAt(const Call& call, int index) {
    return {call.whole(index), call.whole(index + 1)};
}

/// Makes a colour argument the pen, if it is there.
inline void takePen(const Call& call, int index) {
    if (call.has(index))
        console::setPen(call.memory(), call.number(index));
}

/// Pays for a drawing call that has no results.
inline int drawn(Call& call, console::Cycles cycles) {
    call.charge(cycles);
    return 0;
}

} // namespace vm
