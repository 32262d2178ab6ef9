#pragma once

#include "studio/shell/parts.h"

namespace studio {

class RunController;

/// Breakpoints, stepping, variables, memory and the prompt.
void addDebugger(const Parts& parts, RunController& runController);

} // namespace studio
