#include "studio/shell/parts.h"

#include "panels/console/console_panel.h"

namespace studio {

void warn(const Parts& parts, const QString& text) {
    Workspace::reveal(&parts.console);
    parts.console.say(text, panels::ConsolePanel::Tone::Warning);
}

} // namespace studio
