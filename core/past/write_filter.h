#pragma once

#include "debug/location.h"
#include "past/search.h"

#include <map>

namespace past {

/// Tells from the keyframes at its two ends that a span holds no write to a location, where no function that could
/// make one has run in it. Each function knows when it was last called.
class WriteFilter {
public:
    explicit WriteFilter(debug::Location location) : m_location(std::move(location)) {}

    /// False if it cannot tell. Spans are given from the latest to the earliest.
    bool rulesOut(replay::Timeline& timeline, TickSpan span);

private:
    /// Of the functions that could write it, at one moment.
    struct Activity {
        Tick tick = -1;
        Tick lastCall = -1;
        /// One of them is paused in the middle; or the location is yet to be made.
        bool isPending = false;
    };

    Activity activityAt(replay::Timeline& timeline, Tick tick);
    const std::vector<bool>& writersIn(const std::shared_ptr<const vm::Program>& program, bool isGlobal);

    debug::Location m_location;
    Activity m_last;
    /// By routine.
    std::map<std::shared_ptr<const vm::Program>, std::vector<bool>> m_writers;
};

} // namespace past
