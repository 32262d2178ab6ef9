#pragma once

#include "debug/debugger.h"
#include "studio/shell/parts.h"

namespace debugger {
class DebuggerModel;
class DebuggerPanel;
class MemoryPanel;
} // namespace debugger

namespace studio {

class PlaceFinder;

/// What the debugger's further features plug into. All of it outlives them.
struct DebuggerParts {
    debugger::DebuggerModel& model;
    debugger::DebuggerPanel& panel;
    debugger::MemoryPanel& memory;
    PlaceFinder& places;
    /// Those in force.
    std::function<debug::Traps()> traps;
    /// Shows the panel, and large enough to work in.
    std::function<void()> reveal;
    /// The level of the stack whose variables the names at that place in the editor mean.
    std::function<size_t(const lang::Position&)> levelAt;
};

/// Stepping back, and questions about where values came from.
void addPastQuestions(const Parts& parts, const DebuggerParts& debugging);
/// Log points fill the console, for the past as well.
void addLogPoints(const Parts& parts, const DebuggerParts& debugging);
/// While the game stands still, the code shows what each line did.
void addLineValues(const Parts& parts, const DebuggerParts& debugging);
/// While it stands still, calls light their pixels, and things in the game can be opened and moved.
void addScenePointing(const Parts& parts, const DebuggerParts& debugging);

} // namespace studio
