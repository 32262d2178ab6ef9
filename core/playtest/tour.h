#pragma once

#include "playtest/sandbox.h"
#include "replay/recording.h"

#include <functional>

namespace playtest {

/// Makes up one play of at most a minute that runs as much of the game's code as a short search finds. It is the same
/// each time, since it counts the console's time and not the host's.
replay::Recording makeTour(const GameFiles& files, const std::function<bool()>& isCancelled);

} // namespace playtest
