#include "replay/timeline.h"

#include <algorithm>

// Playing aside from where the machine stands.
namespace replay {
namespace {

/// While it lives, a machine is silent and has no observer but the one that it is given meanwhile.
class Unheard {
public:
    explicit Unheard(vm::Machine& machine)
        : m_machine(machine), m_observer(machine.setObserver(nullptr)), m_wasSilent(machine.setSilent(true)) {}
    ~Unheard() {
        m_machine.setObserver(m_observer);
        m_machine.setSilent(m_wasSilent);
    }
    Unheard(const Unheard&) = delete;
    Unheard& operator=(const Unheard&) = delete;

private:
    vm::Machine& m_machine;
    pico8::Observer* m_observer;
    bool m_wasSilent;
};

} // namespace

Timeline::Standpoint Timeline::stepAside() {
    return {m_machine.snapshot(),
            m_now,
            std::exchange(m_isLive, false),
            m_applied,
            m_work,
            m_newBytes,
            m_isReportDue,
            m_report,
            m_trial,
            m_replayHost.place()};
}

void Timeline::returnTo(Standpoint standpoint) {
    m_machine.restore(standpoint.snapshot);
    m_now = standpoint.now;
    m_isLive = standpoint.isLive;
    m_applied = std::move(standpoint.applied);
    m_work = standpoint.work;
    m_newBytes = standpoint.newBytes;
    m_isReportDue = standpoint.isReportDue;
    m_report = std::move(standpoint.report);
    m_trial = std::move(standpoint.trial);
    m_replayHost.setPlace(std::move(standpoint.hostPlace));
}

Timeline::Progress Timeline::workInBackground(vm::Machine::Deadline deadline) {
    const auto hasFailed = [this] { return m_machine.state() == vm::Machine::State::Failed; };
    const bool wasInLoop = m_machine.isInMainLoop();
    Standpoint present = stepAside();
    if (m_background->reached) {
        returnTo(std::move(*m_background->reached));
    } else {
        m_isReportDue = true;
        beginTrial(m_background->from);
    }
    while (m_now < m_end && !hasFailed()) {
        advance();
        if (std::chrono::steady_clock::now() >= deadline)
            break;
    }
    const bool hasCaughtUp = m_now == m_end;
    const bool isLost = hasFailed() || (hasCaughtUp && wasInLoop && !m_machine.isInMainLoop());
    Standpoint reached = stepAside();
    returnTo(std::move(present));
    if (!hasCaughtUp && !isLost) {
        m_background->reached = std::move(reached);
        return Progress::UnderWay;
    }
    m_background.reset();
    if (isLost)
        return Progress::GivenUp;
    leavePresent();
    returnTo(std::move(reached));
    adopt();
    return Progress::Done;
}

Tick Timeline::firstShown() const {
    return m_trial && m_trial->start == 0 ? m_trial->keyframes.first() : first();
}

Tick Timeline::keyframeBefore(Tick tick) const {
    tick = std::max(tick, firstShown());
    if (m_trial && !m_trial->keyframes.empty() && m_trial->keyframes.first() <= tick)
        return m_trial->keyframes.before(tick);
    return m_past.keyframes.before(m_trial ? std::min(tick, m_trial->start) : tick);
}

void Timeline::review(TickSpan span, const Visit& visit, const Intercept& intercept) {
    const Unheard unheard(m_machine);
    const bool showsTrial = m_trial && span.to <= m_now;
    const Tick from = std::clamp(span.from, showsTrial ? firstShown() : first(), m_end);
    Standpoint before = stepAside();
    const Stretch* const trial = showsTrial ? &*before.trial : nullptr;
    m_replayHost.beginTick(m_now, ReplayHost::Mode::Replay);
    wind(from, trial);
    while (visit(m_now) && m_now < std::min(span.to, m_end))
        repeatTick(trial, ReplayHost::Mode::Replay, intercept);
    returnTo(std::move(before));
}

void Timeline::preview(TickSpan span, std::span<const vm::Game> edits, const Visit& visit) {
    const Unheard unheard(m_machine);
    const auto versions = std::tuple(m_latest, m_goodSources, m_isReportDue);
    for (const vm::Game& game : edits)
        edit(game);
    Standpoint before = stepAside();
    beginTrial(span.from);
    while (visit(m_now) && m_now < std::min(span.to, m_end))
        advance();
    returnTo(std::move(before));
    std::tie(m_latest, m_goodSources, m_isReportDue) = versions;
}

} // namespace replay
