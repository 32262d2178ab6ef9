#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The Art workspace.
void addArt(const Parts& parts, QAction* captureLabel);

} // namespace studio
