#pragma once

#include "vm/live/successors.h"
#include "vm/runtime/runtime.h"

namespace vm {

/// Where the latest version of a function differs from the one that a call runs.
struct CallChanges {
    /// In code that the call has passed for good, and in code that it may still come to.
    bool behind = false;
    bool ahead = false;
};

CallChanges changesOf(const Interpreter& lua, const CallInfo& call, Successors& successors);

/// Says where the game goes on with code that has since been edited: in a call that is under way, or in a closure that
/// lacks a variable. `objects` are all that are reachable.
std::vector<lang::Diagnostic> findOldCode(const Runtime& runtime, const std::vector<GCObject*>& objects,
                                          Successors& successors);

} // namespace vm
