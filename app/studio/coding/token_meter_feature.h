#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The token meter, and the figures in the status bar.
void addTokenMeter(const Parts& parts);

} // namespace studio
