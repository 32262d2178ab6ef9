#pragma once

#include "vm/live/successors.h"
#include "vm/live/top_level_variables.h"

#include <set>

namespace vm {

/// A call of a waiting coroutine that has taken new constants, some of them in code that it will not come to again.
struct PassedChange {
    /// The coroutine's.
    uint32_t serial = 0;
    /// In the latest version.
    int routine = 0;
};

/// The prototypes within one, itself included, by routine.
std::vector<Proto*> prototypesIn(Proto& topLevel, const Program& program);

/// Gives every closure among `objects` the code that `prototypes`, of the latest version, have for it. Each keeps its
/// variables and its identity. One that lacks a variable of the new code keeps the old, unless its serial number is in
/// `willBeBound`. A call that is under way follows if only constants have changed in it. If memory runs out, it raises
/// a Lua error before it has changed anything.
std::vector<PassedChange> swapCode(Interpreter& lua, std::span<Proto* const> prototypes,
                                   const std::vector<GCObject*>& objects, Successors& successors,
                                   TopLevelVariables& variables, const std::set<uint32_t>& willBeBound);

} // namespace vm
