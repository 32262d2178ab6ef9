#include "replay/transport.h"

#include <algorithm>

namespace replay {
namespace {

constexpr Tick ticksBetweenGhosts = 6;
/// A step gives up on a frame that takes longer.
constexpr int longestStep = vm::ticksPerSecond;
/// Work beside a running game is done in parts this long, so that no tick is late.
constexpr std::chrono::nanoseconds longestAside = std::chrono::milliseconds(2);

/// Whether the player does anything that the cart could notice. Shift and its kin belong to the studio's keys.
bool hasPress(const console::Input& input, const vm::Machine& machine) {
    constexpr size_t modifierKeys = 32;
    return input.buttons != console::Input().buttons || (machine.usesDevkit() && input.mouse.buttons) ||
           (machine.readsKeyboard() && ((input.keys << modifierKeys).any() || !input.typed.empty()));
}

} // namespace

std::optional<Tick> replayStartFor(const vm::EditReport& report) {
    if (!report.stale.empty())
        return 0;
    if (report.lastCall)
        return report.lastCall->tick;
    return report.gone.empty() ? std::nullopt : std::optional<Tick>(0);
}

Transport::Transport(Timeline& timeline) : m_timeline(timeline), m_edits(timeline) {
    if (timeline.inTrial()) {
        m_trial = {0, timeline.end()};
        m_isHurrying = true;
    }
}

void Transport::moveTo(Tick tick) {
    m_isPaused = true;
    m_wanted = std::clamp(tick, m_timeline.first(), m_timeline.end());
}

void Transport::stepBack() {
    const Tick now = m_wanted.value_or(m_timeline.now());
    const Tick shown = m_timeline.frameBefore(now + 1);
    moveTo(hasFailed() && !m_wanted ? shown : m_timeline.frameBefore(shown));
}

void Transport::stepOn(const console::Input& input) {
    m_isPaused = true;
    catchUp({});
    for (int ticks = 0; ticks < longestStep && !hasFailed() && !m_isHurrying; ++ticks) {
        playOne(input);
        if (m_timeline.machine().finishedFrame())
            break;
    }
}

void Transport::setLoop(std::optional<TickSpan> loop) {
    if (loop)
        loop = {std::max(loop->from, m_timeline.first()), std::min(loop->to, m_timeline.end())};
    if (!loop || loop->from >= loop->to) {
        if (std::exchange(m_loop, std::nullopt))
            moveTo(m_timeline.end());
        return;
    }
    m_loop = loop;
    m_isReplaying = false;
    m_isPaused = false;
    m_wanted.reset();
    m_ghosts.reset();
    startTrial({loop->from, loop->from});
}

Tick Transport::startOfReplay(Tick tick) const {
    return tick < m_timeline.first() ? 0 : m_timeline.frameBefore(tick + 1);
}

void Transport::replayFrom(Tick tick) {
    const Tick now = m_wanted.value_or(m_trial && !m_loop ? m_trial->to : m_timeline.now());
    m_loop.reset();
    m_wanted.reset();
    m_edits.flush();
    startTrial({startOfReplay(std::min(tick, now)), now});
    m_isReplaying = true;
}

void Transport::setReplaysByItself(bool isOn) {
    m_replaysByItself = isOn;
    m_timeline.stopInBackground();
    if (m_replayStart)
        m_outcome = {m_lastReport, mayReplayByItself() ? EditOutcome::Replay::InBackground : EditOutcome::Replay::None};
}

bool Transport::mayReplayByItself() const {
    // From the past it would drop what came after.
    return wantsReplay() && !m_loop && !m_isHurrying && !hasFailed() && m_timeline.now() == m_timeline.end() &&
           !m_timeline.hasEditWaiting();
}

void Transport::replayInBackground(vm::Machine::Deadline deadline) {
    if (!m_timeline.isBusyInBackground())
        m_timeline.beginInBackground(startOfReplay(std::min(*m_replayStart, m_timeline.now())));
    const Timeline::Progress progress = m_timeline.workInBackground(deadline);
    if (progress == Timeline::Progress::GivenUp) {
        finishReplay(EditOutcome::Replay::GivenUp);
    } else if (progress == Timeline::Progress::Done) {
        m_trial.reset();
        finishReplay(EditOutcome::Replay::Done);
        m_outcome->report.syntaxError = m_lastReport.syntaxError; // it has played the last good code
    }
}

void Transport::finishReplay(EditOutcome::Replay end) {
    m_replayStart.reset();
    m_outcome = {m_lastReport, end};
    if (end == EditOutcome::Replay::GivenUp)
        return;
    // What was stale at the moment from which it played is stale still.
    m_outcome->report = m_timeline.takeReport().value_or(vm::EditReport());
    m_outcome->report.lastCall.reset();
    m_outcome->report.gone.clear();
}

void Transport::takeReport() {
    std::optional<vm::EditReport> report = m_isReplaying ? std::nullopt : m_timeline.takeReport();
    if (!report)
        return;
    if (m_loop) // it has the edit from before the loop's first call
        report->lastCall.reset();
    // A replay that an edit has cut short is still owed.
    const std::optional<Tick> owed = m_replaysByItself && !m_loop ? m_replayStart : std::nullopt;
    m_replayStart = m_loop ? std::nullopt : replayStartFor(*report);
    if (owed && (!m_replayStart || owed < m_replayStart))
        m_replayStart = owed;
    m_lastReport = *report;
    const bool willReplay = wantsReplay() && m_timeline.end() == (m_isHurrying ? m_trial->to : m_timeline.now());
    m_outcome = {std::move(*report), willReplay ? EditOutcome::Replay::InBackground : EditOutcome::Replay::None};
}

bool Transport::loadState(const std::string& name) {
    if (!m_timeline.loadState(name))
        return false;
    leaveTrial();
    m_wanted.reset();
    m_replayStart.reset();
    m_isPaused = true;
    return true;
}

void Transport::takeOldFuture(size_t index) {
    leaveTrial();
    m_timeline.stopInBackground();
    m_timeline.takeOldFuture(index);
    m_wanted.reset();
    m_replayStart.reset();
    m_isPaused = true;
}

void Transport::setButtons(TickSpan span, uint8_t buttons, bool isDown) {
    const Tick now = m_afterwards.value_or(m_wanted.value_or(m_timeline.now()));
    const bool wasAtEnd = now == m_timeline.end();
    leaveTrial();
    m_wanted.reset();
    m_isPaused = true;
    m_timeline.stopInBackground();
    startTrial({m_timeline.setButtons(span, buttons, isDown), m_timeline.end()});
    m_afterwards = wasAtEnd ? m_timeline.end() : now;
}

void Transport::rewind(Tick tick) {
    leaveTrial();
    m_wanted.reset();
    m_isPaused = true;
    m_timeline.rewind(tick);
    followTrial();
}

void Transport::repeatTick() {
    if (m_timeline.now() < m_timeline.end())
        m_timeline.advance();
    followTrial();
}

void Transport::playOnWithEdits() {
    m_edits.flush();
    m_isPaused = false;
}

void Transport::followTrial() {
    const std::optional<Tick> start = m_timeline.trialStart();
    m_trial = start ? std::optional(TickSpan{*start, m_timeline.now()}) : std::nullopt;
}

void Transport::startTrial(TickSpan span) {
    m_timeline.stopInBackground();
    m_timeline.beginTrial(span.from);
    m_trial = span;
    m_isHurrying = true;
}

void Transport::leaveTrial() {
    m_loop.reset();
    m_trial.reset();
    m_afterwards.reset();
    m_isHurrying = m_isReplaying = false;
}

void Transport::takeEdit(bool changesCode) {
    m_timeline.stopInBackground();
    const Tick now = m_timeline.now();
    if (m_loop) {
        m_ghosts.reset();
        startTrial({m_loop->from, now - m_loop->from > longestGhosts ? m_loop->from : now});
    } else if (m_trial && !isTicking()) {
        startTrial(*m_trial);
    } else if (hasFailed()) {
        if (!changesCode || (!m_mayRestart && m_timeline.frameBefore(now) == 0))
            return;
        m_timeline.seek(m_timeline.frameBefore(now));
        if (m_timeline.now() == 0)
            startTrial({0, 0});
        else if (!m_isPaused && now == m_timeline.end())
            m_timeline.cutOff(); // so that the frame is played for real
    } else if (m_timeline.machine().state() == vm::Machine::State::Ended && !m_timeline.hadInput() && m_mayRestart) {
        startTrial({0, 0}); // it only draws a picture, so there is no state to keep
    } else if (m_isPaused) {
        startTrial({m_timeline.frameBefore(m_timeline.frameBefore(now + 1)), now});
    }
}

void Transport::hurry(vm::Machine::Deadline deadline) {
    while (m_timeline.now() < m_trial->to && !hasFailed()) {
        m_timeline.advance();
        if (std::chrono::steady_clock::now() > deadline && m_timeline.now() < m_trial->to)
            return;
    }
    m_isHurrying = false;
    // A replay that failed early stays a trial, so that the input after the error is there for the next attempt.
    const bool isCutShort = hasFailed() && (m_isReplaying || m_timeline.now() < m_timeline.end());
    if (m_afterwards || ((m_trial->from == 0 || m_isReplaying) && !m_loop && !isCutShort)) {
        m_afterwards || m_trial->to == 0 ? m_timeline.cutOff() : m_timeline.adopt();
        m_trial.reset();
    }
    if (m_afterwards)
        m_timeline.seek(*std::exchange(m_afterwards, std::nullopt));
    if (std::exchange(m_isReplaying, false))
        finishReplay(hasFailed() ? EditOutcome::Replay::None : EditOutcome::Replay::Done);
}

EditQueue::Passed Transport::catchUp(std::chrono::nanoseconds allowance) {
    const auto start = std::chrono::steady_clock::now();
    const auto deadlineAside = start + (isTicking() ? std::min(allowance, longestAside) : allowance);
    if (const auto wanted = std::exchange(m_wanted, std::nullopt)) {
        if (m_loop && *wanted >= m_loop->from && *wanted <= m_loop->to) {
            startTrial({m_loop->from, *wanted});
        } else {
            leaveTrial();
            m_timeline.seek(*wanted);
        }
    }
    const EditQueue::Passed passed = m_edits.work(deadlineAside);
    if (passed != EditQueue::Passed::Nothing)
        takeEdit(passed == EditQueue::Passed::Code);
    if (m_isHurrying)
        hurry(start + allowance);
    takeReport();
    if (!mayReplayByItself())
        m_timeline.stopInBackground();
    else if (m_edits.isEmpty())
        replayInBackground(deadlineAside);
    if (!m_loop || !m_wantsGhosts)
        m_ghosts.reset();
    else if (!m_ghosts && !m_isHurrying)
        drawGhosts();
    return passed;
}

void Transport::drawGhosts() {
    std::vector<Ghosts::Shot> shots;
    m_timeline.preview({m_loop->from, std::min(m_loop->to, m_loop->from + longestGhosts)}, {}, [&](Tick tick) {
        if (tick > 0 && (tick - m_loop->from) % ticksBetweenGhosts == 0)
            shots.push_back(
                {m_timeline.machine().picture(), m_timeline.machine().mapView().value_or(console::Point())});
        return !hasFailed();
    });
    m_ghosts = std::make_shared<const Ghosts>(shots);
}

void Transport::tick(const console::Input& input) {
    if (isTicking())
        playOne(input);
}

void Transport::playOne(const console::Input& input) {
    if (!m_loop) {
        if (m_timeline.now() < m_timeline.end() && !hasPress(input, m_timeline.machine()))
            m_timeline.follow();
        else
            m_timeline.play(input);
        followTrial();
        return takeReport();
    }
    if (m_timeline.now() >= m_loop->to)
        m_timeline.beginTrial(m_loop->from);
    if (!hasFailed())
        m_timeline.advance();
}

} // namespace replay
