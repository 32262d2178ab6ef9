#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Comes last, since it lists every action.
void addCommandPalette(const Parts& parts);

} // namespace studio
