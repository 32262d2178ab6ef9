#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The Help menu and the manual.
void addHelp(const Parts& parts);

} // namespace studio
