#pragma once

#include "playtest/sandbox.h"
#include "replay/judge.h"

#include <functional>

/// Recordings that are kept with a game, to tell whether it still plays them.
namespace playtest {

/// An hour.
constexpr replay::Tick longestCheck = replay::Tick{3600} * vm::ticksPerSecond;

/// Throws cart::Error if it cannot be read, or is too long.
replay::Recording readCheck(const std::filesystem::path& file);

struct CheckResult {
    /// How far it got.
    replay::Tick ticks = 0;
    std::optional<vm::Fault> fault{};
    std::optional<replay::Breach> breach{};

    bool hasPassed() const { return !fault && !breach; }
};

/// It writes no file. If `isCancelled` ends it, the result means nothing.
CheckResult runCheck(const GameFiles& files, const replay::Recording& check,
                     const std::function<bool()>& isCancelled = {});
/// The recording, expecting that the game does not hang, and if wanted the pictures that it shows now.
replay::Recording makeCheck(const GameFiles& files, replay::Recording recording, bool expectsPictures);

} // namespace playtest
