#pragma once

#include "studio/features.h"

namespace sound {
struct Kit;
}

namespace studio {

class SoundPane;

/// Registers the commands that the sound editors share, and fills the Sound menu and the menus of the right button.
/// Their keys work in `list` too.
void addSoundActions(const Parts& parts, sound::Kit& kit, SoundPane& pane, QWidget& list);

} // namespace studio
