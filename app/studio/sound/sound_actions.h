#pragma once

#include "studio/shell/parts.h"

namespace sound {
struct SoundContext;
}

namespace studio {

class SoundPane;

/// Registers the commands that the sound editors share, and fills the Sound menu and the menus of the right button.
/// Their keys work in `list` too.
void addSoundActions(const Parts& parts, sound::SoundContext& context, SoundPane& pane, QWidget& list);

} // namespace studio
