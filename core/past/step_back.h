#pragma once

#include "debug/debugger.h"
#include "past/search.h"

namespace past {

/// The mirror of a step: In goes to the line that ran last; Over to the last of this call, or else out; and Out to the
/// line that made the call. Empty if no line has run before.
std::optional<Moment> stepBack(replay::Timeline& timeline, Moment present, debug::Debugger::Step step);

/// Finds the last moment at which a debugger with those traps would have stopped.
class StopSearch : public Search {
public:
    struct Found {
        Moment moment;
        debug::Stop stop;
    };

    explicit StopSearch(debug::Traps traps);

    const std::optional<Found>& found() const { return m_found; }

private:
    void begin(replay::Timeline& timeline, Moment present) override;
    std::optional<double> step(replay::Timeline& timeline) override;

    debug::Debugger m_debugger;
    Moment m_present;
    std::optional<WalkBack> m_walk;
    std::optional<Found> m_found;
};

} // namespace past
