#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Shows the code editor what the running game has in its variables.
void addSeenValues(const Parts& parts);

} // namespace studio
