#include "past/step_back.h"

#include "debug/line_starts.h"

#include <algorithm>

namespace past {
namespace {

using Step = debug::Debugger::Step;

/// Notes, for each depth of the stack, the last that ran there before a moment.
class LineWalker : public debug::Tracer {
public:
    /// Of one span.
    struct Seen {
        struct Depth {
            std::optional<Moment> instruction, line;
        };

        std::vector<Depth> depths;
        std::optional<Moment> line;
        /// The console's main loop, and the last line before that.
        std::optional<Moment> loop, lineBeforeLoop;
        /// At the moment itself, or else of the last instruction.
        size_t depth = 0;
    };

    explicit LineWalker(Moment before) : m_before(before) {}

    Seen takeSeen() { return std::exchange(m_seen, {}); }

private:
    void adopt(Version& version) override {
        for (Routine& routine : version.routines) {
            std::vector<bool>& starts = m_starts[&routine];
            starts.resize(routine.counters.size());
            for (const auto& [line, at] : debug::lineStarts(routine.assembly(), version.program->game().source))
                starts[at] = true;
            if (routine.isCarts)
                routine.trapAll();
        }
    }

    void arrive(const Routine& routine, int instruction) override {
        const Moment now = moment();
        if (now > m_before)
            return;
        m_seen.depth = stack().size();
        if (now == m_before)
            return;
        if (routine.assembly().notes[instruction].offset == lang::systemOffset) {
            if (routine.index == 0)
                std::tie(m_seen.loop, m_seen.lineBeforeLoop) = std::tuple(now, m_seen.line);
            return;
        }
        m_seen.depths.resize(std::max(m_seen.depths.size(), m_seen.depth + 1));
        Seen::Depth& here = m_seen.depths[m_seen.depth];
        here.instruction = now;
        if (&routine != m_routine)
            m_routineStarts = &m_starts[m_routine = &routine];
        if ((*m_routineStarts)[instruction])
            here.line = m_seen.line = now;
    }

    Moment m_before;
    Seen m_seen;
    std::map<const Routine*, std::vector<bool>> m_starts;
    const Routine* m_routine = nullptr;
    const std::vector<bool>* m_routineStarts = nullptr;
};

} // namespace

std::optional<Moment> stepBack(replay::Timeline& timeline, Moment present, Step step) {
    step = present.step == 0 ? Step::In : step;
    LineWalker walker(present);
    std::optional<size_t> depth;
    for (WalkBack walk(present); const std::optional<TickSpan> span = walk.next(timeline);) {
        observe(timeline, *span, walker);
        const LineWalker::Seen seen = walker.takeSeen();
        depth = depth.value_or(seen.depth);
        std::optional<Moment> found = step == Step::In ? seen.line : std::nullopt;
        for (size_t at = 0; step != Step::In && at < std::min(*depth + 1, seen.depths.size()); ++at) {
            if (at < *depth || step == Step::Over)
                found = std::max(found, at < *depth ? seen.depths[at].instruction : seen.depths[at].line);
        }
        // The main loop has no lines to stop on.
        if (step != Step::In && seen.loop > found) {
            step = Step::In;
            found = seen.lineBeforeLoop;
        }
        if (found)
            return found;
    }
    return std::nullopt;
}

StopSearch::StopSearch(debug::Traps traps)
    : m_debugger({[this](const debug::Stop& stop) {
          if (m_debugger.moment() < m_present)
              m_found = {m_debugger.moment(), stop};
      }}) {
    std::erase_if(traps.breakpoints, [](const debug::Breakpoint& breakpoint) { return !breakpoint.log.empty(); });
    m_debugger.setTraps(std::move(traps));
}

void StopSearch::begin(replay::Timeline&, Moment present) {
    m_present = present;
    m_walk.emplace(present);
}

std::optional<double> StopSearch::step(replay::Timeline& timeline) {
    const std::optional<TickSpan> span = m_debugger.hasWork() ? m_walk->next(timeline) : std::nullopt;
    if (span)
        observe(timeline, *span, m_debugger);
    return span && !m_found ? std::optional(m_walk->progress(timeline)) : std::nullopt;
}

} // namespace past
