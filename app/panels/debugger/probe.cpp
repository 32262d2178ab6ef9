#include "debugger/probe.h"

namespace debugger {

using player::Player;
using player::Session;
using player::State;

Probe::Probe(Player& player, QObject* parent) : QObject(parent), m_player(player) {
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &Probe::refresh);
    connect(&player, &Player::started, this, [this] { ++m_run; });
    connect(&player, &Player::edited, this, &Probe::schedule);
    connect(&player, &Player::stateChanged, this, [this](State state) {
        m_run += state == State::Idle ? 1 : 0;
        schedule();
    });
    connect(&player, &Player::progressed, this, [this] {
        if (std::exchange(m_now, m_player.progress().now) != m_player.progress().now)
            schedule();
    });
    // Between two steps the views keep what they have, so that nothing flickers.
    connect(&player, &Player::debugStopChanged, this, [this] {
        if (!m_player.debugStop())
            return schedule();
        m_isNewStop = true;
        refresh();
    });
}

void Probe::schedule() {
    if (!m_refresh.isActive())
        m_refresh.start();
}

void Probe::refresh() {
    m_refresh.stop();
    if (m_player.state() == State::Paused || m_player.state() == State::Failed)
        look([](Session& session) { return session.inspector().stack(); }, this,
             [this](const std::vector<debug::Call>& stack) { setStack(stack); });
    else
        setStack({});
}

void Probe::setStack(std::vector<debug::Call> stack) {
    const bool isSame = std::ranges::equal(stack, m_stack, {}, &debug::Call::place, &debug::Call::place);
    m_stack = std::move(stack);
    if (std::exchange(m_isNewStop, false) || !isSame) {
        m_level = 0;
        emit levelChanged();
    }
    emit moved();
}

void Probe::setLevel(size_t level) {
    m_level = level;
    emit levelChanged();
    emit moved();
}

void Probe::setInHex(bool inHex) {
    m_inHex = inHex;
    emit moved();
}

void Probe::change(const std::function<debug::Answer(debug::Inspector&)>& act, QObject* receiver,
                   const std::function<void(const debug::Answer&)>& use) {
    const auto question = [act](Session& session) {
        debug::Inspector inspector = session.inspector();
        debug::Answer answer = act(inspector);
        if (answer.hasChanged)
            session.keepChange();
        return answer;
    };
    look(question, receiver, [this, use](const debug::Answer& answer) {
        use(answer);
        emit moved();
    });
}

void Probe::resume(debug::Debugger::Step step) {
    m_player.send(
        [step](Session& session) {
            session.debugger().step(step);
            session.setPaused(false);
        },
        player::When::AnyTime);
}

} // namespace debugger
