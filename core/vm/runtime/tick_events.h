#pragma once

#include <optional>

namespace vm {

/// What a timeline marks of one tick.
struct TickEvents {
    /// The last that were started.
    std::optional<int> sfx, music;
    /// A cart is about to start: another one, or the same again.
    bool hasLoaded = false;
};

} // namespace vm
