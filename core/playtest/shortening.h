#pragma once

#include "playtest/test_player.h"

namespace playtest {

/// Leaves out as many moves as it can, until `isLate`, while the game still shows that cause. Then it plays them once
/// more to write them down. Empty if they do not show it after all.
std::optional<PlaytestFinding> makeFinding(TestPlayer& player, const Cause& cause, vm::Seed seed, vm::Seed firstSeed,
                                           Moves moves, const std::function<bool()>& isLate);

} // namespace playtest
