#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Cut, Copy, Paste and Select All, for whichever editor or field has the keyboard.
void addClipboardEntries(const Parts& parts);

} // namespace studio
