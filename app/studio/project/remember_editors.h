#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Keeps which carts and files are open, and where the editors are in each, for the next time.
void rememberEditors(const Parts& parts);

} // namespace studio
