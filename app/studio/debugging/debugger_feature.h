#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Breakpoints, stepping, variables, memory and the prompt.
void addDebugger(const Parts& parts);

} // namespace studio
