#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The dialogs that export the game, a screenshot or a GIF.
void addExport(const Parts& parts);

} // namespace studio
