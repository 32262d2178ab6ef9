#pragma once

#include "studio/shell/parts.h"

namespace world {
class LevelPage;
}

namespace studio {

/// Shows in the editor of worlds where the game is, and where it and the playtest have been.
void followGameInLevels(const Parts& parts, world::LevelPage& page);

} // namespace studio
