#include "replay/transport.h"

#include <algorithm>

namespace replay {
namespace {

constexpr Tick ticksBetweenGhosts = 6;
/// A step gives up on a frame that takes longer.
constexpr int longestStep = vm::ticksPerSecond;

} // namespace

Transport::Transport(Timeline& timeline) : m_timeline(timeline) {
    if (timeline.inTrial()) {
        m_trial = {0, timeline.end()};
        m_isHurrying = true;
    }
}

void Transport::edit(const vm::Game& game, bool changesCode) {
    m_timeline.edit(game);
    m_isEdited = true;
    m_isCodeEdited |= changesCode;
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
        if (m_loop || m_timeline.now() == m_timeline.end()) {
            playOne(input);
        } else {
            m_timeline.advance();
            if (m_trial)
                m_trial->to = m_timeline.now();
        }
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
    m_isPaused = false;
    m_wanted.reset();
    m_ghosts.reset();
    startTrial({loop->from, loop->from});
}

void Transport::restartAndReplay() {
    const Tick now = m_wanted.value_or(m_trial && !m_loop ? m_trial->to : m_timeline.now());
    m_loop.reset();
    m_wanted.reset();
    m_isEdited = m_isCodeEdited = false;
    startTrial({0, now});
}

bool Transport::loadState(const std::string& name) {
    if (!m_timeline.loadState(name))
        return false;
    leaveTrial();
    m_wanted.reset();
    m_isPaused = true;
    return true;
}

void Transport::startTrial(TickSpan span) {
    m_timeline.beginTrial(span.from);
    m_trial = span;
    m_isHurrying = true;
}

void Transport::leaveTrial() {
    m_loop.reset();
    m_trial.reset();
    m_isHurrying = false;
}

void Transport::takeEdit() {
    const bool changesCode = std::exchange(m_isCodeEdited, false);
    const Tick now = m_timeline.now();
    if (m_loop) {
        m_ghosts.reset();
        startTrial({m_loop->from, now - m_loop->from > longestGhosts ? m_loop->from : now});
    } else if (m_trial) {
        startTrial(*m_trial);
    } else if (hasFailed()) {
        if (!changesCode || (!m_mayRestart && m_timeline.frameBefore(now) == 0))
            return;
        m_timeline.seek(m_timeline.frameBefore(now));
        if (m_timeline.now() == 0)
            startTrial({0, 0});
    } else if (m_timeline.machine().state() == vm::Machine::State::Ended && !m_timeline.hadInput() && m_mayRestart) {
        startTrial({0, 0}); // it only draws a picture, so there is no state to keep
    } else if (m_isPaused) {
        startTrial({m_timeline.frameBefore(m_timeline.frameBefore(now + 1)), now});
    }
}

void Transport::catchUp(std::chrono::nanoseconds allowance) {
    const auto deadline = std::chrono::steady_clock::now() + allowance;
    if (const auto wanted = std::exchange(m_wanted, std::nullopt)) {
        if (m_loop && *wanted >= m_loop->from && *wanted <= m_loop->to) {
            startTrial({m_loop->from, *wanted});
        } else {
            leaveTrial();
            m_timeline.seek(*wanted);
        }
    }
    if (std::exchange(m_isEdited, false))
        takeEdit();
    while (m_isHurrying && m_timeline.now() < m_trial->to && !hasFailed()) {
        m_timeline.advance();
        if (std::chrono::steady_clock::now() > deadline && m_timeline.now() < m_trial->to)
            return;
    }
    // A replay that failed stays a trial, so that the input after the error is there for the next attempt.
    if (std::exchange(m_isHurrying, false) && m_trial->from == 0 && !m_loop && !hasFailed()) {
        m_timeline.adopt();
        m_trial.reset();
    }
    if (!m_loop || !m_wantsGhosts)
        m_ghosts.reset();
    else if (!m_ghosts)
        drawGhosts();
}

void Transport::drawGhosts() {
    std::vector<Ghosts::Shot> shots;
    m_timeline.review(m_loop->from, std::min(m_loop->to, m_loop->from + longestGhosts), true, [&](Tick tick) {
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
        m_trial.reset();
        m_timeline.play(input);
        return;
    }
    if (m_timeline.now() >= m_loop->to)
        m_timeline.beginTrial(m_loop->from);
    if (!hasFailed())
        m_timeline.advance();
}

} // namespace replay
