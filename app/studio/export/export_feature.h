#pragma once

#include "studio/shell/parts.h"

namespace studio {

class BuildStep;
class RewindController;

/// The dialogs that export the game, a screenshot or a GIF.
void addExport(const Parts& parts, const RewindController& rewind, BuildStep& build);

} // namespace studio
