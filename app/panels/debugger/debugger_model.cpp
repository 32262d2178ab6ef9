#include "panels/debugger/debugger_model.h"

namespace debugger {

using player::Player;
using player::Session;
using player::State;

DebuggerModel::DebuggerModel(Player& player, QObject* parent) : QObject(parent), m_player(player) {
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &DebuggerModel::refresh);
    connect(&player, &Player::started, this, [this] { ++m_run; });
    connect(&player, &Player::edited, this, &DebuggerModel::schedule);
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

void DebuggerModel::schedule() {
    if (!m_refresh.isActive())
        m_refresh.start();
}

void DebuggerModel::refresh() {
    m_refresh.stop();
    if (m_player.state() == State::Paused || m_player.state() == State::Failed)
        look([](Session& session) { return session.inspector().stack(); }, this,
             [this](const std::vector<debug::StackFrame>& stack) { setStack(stack); });
    else
        setStack({});
}

void DebuggerModel::setStack(std::vector<debug::StackFrame> stack) {
    const bool isSame = std::ranges::equal(stack, m_stack, {}, &debug::StackFrame::place, &debug::StackFrame::place);
    m_stack = std::move(stack);
    if (std::exchange(m_isNewStop, false) || !isSame) {
        m_level = 0;
        emit levelChanged();
    }
    emit moved();
}

void DebuggerModel::setLevel(size_t level) {
    m_level = level;
    emit levelChanged();
    emit moved();
}

void DebuggerModel::setInHex(bool inHex) {
    m_inHex = inHex;
    emit moved();
}

void DebuggerModel::change(const std::function<debug::Answer(debug::Inspector&)>& act, QObject* receiver,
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

void DebuggerModel::resume(debug::Debugger::Step step) {
    m_player.send(
        [step](Session& session) {
            session.debugger().step(step);
            session.setPaused(false);
        },
        player::When::AnyTime);
}

} // namespace debugger
