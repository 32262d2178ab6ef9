#pragma once

#include "vm/live/top_level_variables.h"

#include <set>

namespace vm {

/// Routines of the new program whose changed code did not reach everywhere.
struct SwapResult {
    /// A call is under way, in a coroutine or in the cart's own thread, and goes on with the old code.
    std::set<int> runningInCoroutine;
    std::set<int> runningInCart;
    /// Closures made earlier keep the old code, since they lack this variable.
    std::map<int, std::string> lackingVariable;
};

/// Gives every closure among `objects` the code that `topLevel`, a prototype of the latest version, has for it. Each
/// keeps its variables and its identity. A call that is under way follows if only constants have changed in it.
/// If memory runs out, it raises a Lua error before it has changed anything.
SwapResult swapCode(Interpreter& lua, Proto& topLevel, const std::vector<GCObject*>& objects,
                    TopLevelVariables& variables);

} // namespace vm
