#pragma once

#include "lang/compiler/bytecode.h"

namespace lang {

/// Instructions that can run again within one call, whether by `while`, `repeat`, `for` or `goto`.
struct Loop {
    int first = 0;
    int last = 0;
    /// The cart's code that they came from. Empty in the console's own.
    Range range;

    bool holds(int instruction) const { return first <= instruction && instruction <= last; }
};

/// Those that lie in no other, in order.
std::vector<Loop> outermostLoops(const Function& function);

} // namespace lang
