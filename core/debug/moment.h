#pragma once

#include "debug/place.h"

#include <compare>

namespace debug {

/// A point in a run: just before one instruction.
struct Moment {
    int64_t tick = 0;
    /// Counts the tick's instructions from 1. 0 is before the tick.
    int64_t step = 0;

    /// After all of a tick's instructions.
    static constexpr int64_t last = INT64_MAX / 2;

    auto operator<=>(const Moment&) const = default;
};

/// A place in one version of a cart's code, or nowhere.
struct Site {
    std::shared_ptr<const vm::Program> program{};
    uint32_t offset = 0;

    explicit operator bool() const { return program != nullptr; }
    /// These are for one that is somewhere.
    Place place() const;
    const lang::Source& source() const;
    bool isOnLineOf(const Site& other) const;
};

} // namespace debug
