#pragma once

#include "vm/runtime/fault.h"

#include <optional>
#include <string>
#include <vector>

namespace vm {

/// What came of a live edit. Names are UTF-8.
struct EditReport {
    enum DataPart {
        Sprites = 1,
        Map = 2,
        Flags = 4,
        Music = 8,
        Sounds = 16,
        Memory = 32,
        Menu = 64,
        Pictures = 128,
        Level = 256
    };

    /// An edited function that the game has stopped calling.
    struct LastCall {
        std::string function;
        int64_t tick = 0;
    };

    /// If set, the game goes on with its last good code. Changed data is applied all the same.
    std::optional<Fault> syntaxError;
    /// The functions whose code changed, and then the values that were set. An empty name stands for a loop at the top
    /// level.
    std::vector<std::string> changes;
    /// The DataParts that changed.
    int data = 0;
    /// Where the running game is not as this edit or an earlier one would have it, or may not be. That takes a replay.
    std::vector<lang::Diagnostic> stale;
    /// What the edit changes about the start, but play has removed or replaced since.
    std::vector<std::string> gone{};
    /// Of several, the one that stopped first.
    std::optional<LastCall> lastCall{};
    /// The edited cart, if another is running. It has the edit when the game next comes to it.
    std::string waitingCart{};

    /// What it would take to do again: cycles of start-up; and what it has added to each snapshot's keep.
    int64_t cycles = 0;
    size_t bytes = 0;
};

} // namespace vm
