#pragma once

#include "studio/shell/parts.h"

namespace studio {

class KeyMap;

/// The palette of all actions, and the page of their keys.
void addCommandPalette(const Parts& parts, KeyMap& keys);

} // namespace studio
