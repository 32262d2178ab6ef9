#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The profiler's panel, and its heat in the code.
void addProfiler(const Parts& parts);

} // namespace studio
