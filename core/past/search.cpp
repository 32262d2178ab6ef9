#include "past/search.h"

#include <algorithm>

namespace past {
namespace {

constexpr Tick longestFrame = 8;

} // namespace

Moment presentOf(const replay::Timeline& timeline) {
    const bool hasFailed = timeline.machine().state() == vm::Machine::State::Failed && timeline.now() > 0;
    return hasFailed ? Moment{timeline.now() - 1, Moment::last} : Moment{timeline.now(), 0};
}

Tick endOf(Moment moment) {
    return moment.tick + (moment.step > 0 ? 1 : 0);
}

TickSpan frameAround(const replay::Timeline& timeline, Moment present) {
    const bool isUnderWay = present.step > 0 || !timeline.machine().isBetweenFrames();
    const Tick end = isUnderWay ? endOf(present) : timeline.frameBefore(present.tick + 1);
    // A frame that is too slow shows before it is whole.
    Tick start = std::max(end - longestFrame, timeline.firstShown());
    for (const replay::FrameRecord& frame : timeline.frames(start, end - 1))
        start = frame.cost.isWhole ? frame.end : start;
    return {std::min(start, end), end};
}

void observe(replay::Timeline& timeline, TickSpan span, pico8::Observer& observer, const replay::Timeline::Visit& visit,
             const replay::Timeline::Intercept& intercept) {
    const auto watch = [&](Tick tick) {
        timeline.machine().setObserver(&observer);
        return !visit || visit(tick);
    };
    timeline.review(span, watch, intercept);
}

Tick observeOnward(replay::Timeline& timeline, Tick from, Tick end, pico8::Observer& observer,
                   const replay::Timeline::Visit& visit, const replay::Timeline::Intercept& intercept) {
    Tick reached = end;
    const auto goesOn = [&](Tick tick) {
        if (visit && !visit(tick))
            return false;
        const bool pauses = tick > from && timeline.keyframeBefore(tick) == tick;
        reached = pauses ? tick : end;
        return !pauses;
    };
    observe(timeline, {from, end}, observer, goesOn, intercept);
    return reached;
}

std::optional<TickSpan> WalkBack::next(const replay::Timeline& timeline) {
    if (m_from <= timeline.firstShown())
        return std::nullopt;
    // Most answers lie in the last tick, or in the last frames.
    const Tick length = m_from == m_end ? 1 : m_end - m_from == 1 ? longestFrame : m_from;
    const Tick to = std::exchange(m_from, std::max(m_from - length, timeline.keyframeBefore(m_from - 1)));
    return TickSpan{m_from, to};
}

double WalkBack::progress(const replay::Timeline& timeline) const {
    return static_cast<double>(m_end - m_from) / static_cast<double>(std::max<Tick>(1, m_end - timeline.firstShown()));
}

void Search::work(replay::Timeline& timeline, Moment present, vm::Machine::Deadline deadline) {
    if (!m_revision) {
        m_revision = timeline.revision();
        begin(timeline, present);
    }
    m_isDone = m_isOutdated = m_revision != timeline.revision();
    while (!m_isDone) {
        const std::optional<double> progress = step(timeline);
        m_isDone = !progress;
        m_progress = std::clamp(progress.value_or(1), 0.0, 1.0);
        if (std::chrono::steady_clock::now() >= deadline)
            break;
    }
}

} // namespace past
