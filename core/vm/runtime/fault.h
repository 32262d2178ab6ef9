#pragma once

#include "lang/syntax/diagnostic.h"

#include <string>
#include <vector>

namespace vm {

struct StackEntry {
    /// The name that the function was defined with, as UTF-8; empty for top-level code.
    std::string function;
    lang::Position position;
};

/// Why a cart stopped.
struct Fault {
    enum class Kind { Syntax, Runtime };

    Kind kind = Kind::Runtime;
    /// The Game's name: after load() it is not the cart that was started.
    std::string cart;
    lang::Position position;
    cart::Message message;
    /// Innermost first.
    std::vector<StackEntry> stack;
};

} // namespace vm
