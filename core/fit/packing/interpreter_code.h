#pragma once

#include "fit/packing/packed_list.h"

#include <functional>

namespace fit {

struct InterpreterSetup {
    /// The local that it defines: a function from an address and upvalues to a packed function.
    std::string name;
    /// If not empty, a second local, for Operation::Trace. The first upvalue of each function is then a function that
    /// only calls this local, and so puts its own line in the report of an error.
    std::string traceName;
    /// Whether the cart may change what a built-in's name stands for.
    std::function<bool(std::string_view)> mayChange;
};

/// The Lua code that runs the list. It goes before all of the cart's, and has only the operations that are used.
std::string interpreterCode(const PackedList& list, const InterpreterSetup& setup);

} // namespace fit
