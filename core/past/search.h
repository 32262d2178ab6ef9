#pragma once

#include "debug/moment.h"
#include "replay/timeline.h"

/// Questions about the past, answered by playing it again under an observer. They leave the timeline as it was, and may
/// be put while a debugger holds up a tick.
namespace past {

using debug::Moment;
using replay::Tick;
using replay::TickSpan;

/// Where a timeline stands between two ticks. After an error, that is the end of the tick that failed.
Moment presentOf(const replay::Timeline& timeline);
/// The first moment between two ticks that is not before it.
Tick endOf(Moment moment);
/// The frame on display, or the one that is under way at that moment; of a very long one, only its last ticks.
TickSpan frameAround(const replay::Timeline& timeline, Moment present);

/// A review in which `observer` sees every tick.
void observe(replay::Timeline& timeline, TickSpan span, pico8::Observer& observer,
             const replay::Timeline::Visit& visit = {}, const replay::Timeline::Intercept& intercept = {});

/// Cuts the past before a moment into spans that are cheap to review, the latest and shortest first.
class WalkBack {
public:
    explicit WalkBack(Moment before) : m_from(endOf(before)), m_end(m_from) {}

    /// Empty once the timeline has no more.
    std::optional<TickSpan> next(const replay::Timeline& timeline);
    /// From 0 to 1.
    double progress(const replay::Timeline& timeline) const;

private:
    Tick m_from, m_end;
};

/// A question that may take seconds, and so is answered a part at a time. The game may go on in between.
class Search {
public:
    virtual ~Search() = default;

    /// Works until about the deadline. `present` counts only the first time.
    void work(replay::Timeline& timeline, Moment present, vm::Machine::Deadline deadline);
    bool isDone() const { return m_isDone; }
    /// It has ended without an answer, since the past was replaced meanwhile.
    bool isOutdated() const { return m_isOutdated; }
    /// From 0 to 1.
    double progress() const { return m_progress; }

protected:
    virtual void begin(replay::Timeline& timeline, Moment present) = 0;
    /// Does a few milliseconds of it. Returns its progress, or nothing once it is done.
    virtual std::optional<double> step(replay::Timeline& timeline) = 0;

private:
    std::optional<int> m_revision;
    bool m_isDone = false;
    bool m_isOutdated = false;
    double m_progress = 0;
};

/// Reviews from `from` up to the next keyframe, or to `end`. Returns how far it has got.
Tick observeOnward(replay::Timeline& timeline, Tick from, Tick end, pico8::Observer& observer,
                   const replay::Timeline::Visit& visit = {}, const replay::Timeline::Intercept& intercept = {});

} // namespace past
