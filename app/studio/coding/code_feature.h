#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// The menus and panels of the code editor, and its links to the other editors.
void addCodeEditing(const Parts& parts);

} // namespace studio
