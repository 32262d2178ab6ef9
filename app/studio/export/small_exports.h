#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The cart in front as `[cart]` text on the clipboard, and as a tiny ROM.
void addSmallExports(const Parts& parts);

} // namespace studio
