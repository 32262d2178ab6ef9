#pragma once

#include "vm/runtime/fault.h"

#include <optional>
#include <string>
#include <vector>

namespace vm {

/// What came of a live edit. Names are UTF-8.
struct EditReport {
    enum DataPart { Sprites = 1, Map = 2, Flags = 4, Music = 8, Sounds = 16 };

    /// If set, the game goes on with its last good code. Changed data is applied all the same.
    std::optional<Fault> syntaxError;
    /// The functions whose code changed, and then the statements that ran and the values that were set. An
    /// empty name stands for a loop at the top level.
    std::vector<std::string> changes;
    /// The DataParts that changed.
    int data = 0;
    /// What could not be applied, and takes a restart.
    std::vector<lang::Diagnostic> leftOut;
    /// The edited cart, if another is running. It has the edit when the game next comes to it.
    std::string waitingCart{};
};

} // namespace vm
