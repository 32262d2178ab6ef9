#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The Sound workspace.
void addSound(const Parts& parts);

} // namespace studio
