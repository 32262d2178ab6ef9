#pragma once

#include "vm/live/likeness.h"
#include "vm/live/start_up.h"

namespace vm {

/// For the edit that leads from the baseline to `conditions`, which `startUp` stands for.
EditHints hintsFor(const Baseline& baseline, const StartConditions& conditions, const StartUp& startUp);

} // namespace vm
