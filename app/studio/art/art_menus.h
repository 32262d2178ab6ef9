#pragma once

#include "studio/shell/menus.h"

namespace studio {

class ArtEditor;

/// Fills the Sprites, Map and World menus, and adds to Import and Export.
void addArtMenus(const Menus& menus, const ArtEditor& editor);

} // namespace studio
