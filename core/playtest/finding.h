#pragma once

#include "debug/moment.h"
#include "replay/recording.h"

namespace playtest {

/// What is wrong with a game, wherever and however often it shows.
struct Cause {
    enum class Kind { Error, Memory, Hang, Slow };

    Kind kind = Kind::Error;
    /// Of the error; or of the loop, or the costliest line. Line 0 if there is none.
    debug::Place place{};
    /// As UTF-8.
    std::string function{};
    cart::Message message{};

    /// Errors go by their place, and the rest by their function.
    bool isSameAs(const Cause& other) const;
};

struct PlaytestFinding {
    Cause cause;
    /// It ends at the fault, and has the expectations that the game fails.
    replay::Recording recording;
    /// The code that the cause's place refers to.
    std::shared_ptr<const lang::Source> source;
    /// With the first seed, or the usual order of pairs(), the same input does not show it.
    bool needsSeed = false, needsOrder = false;

    /// For a file, without its extension, such as "error-line-12". It has only small letters, digits and hyphens.
    std::string name() const;
};

} // namespace playtest
