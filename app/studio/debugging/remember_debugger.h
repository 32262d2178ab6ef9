#pragma once

#include "studio/shell/parts.h"

namespace debugger {
class DebuggerPanel;
}

namespace studio {

/// Keeps the breakpoints and watches of a project for the next time that it is opened.
void rememberDebugger(const Parts& parts, debugger::DebuggerPanel& panel);

} // namespace studio
