#pragma once

#include "studio/shell/parts.h"

namespace studio {

class RunController;

/// The playtest and the checks.
void addPlaytest(const Parts& parts, RunController& runController);

} // namespace studio
