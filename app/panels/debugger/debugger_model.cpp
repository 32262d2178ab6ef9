#include "panels/debugger/debugger_model.h"

namespace debugger {

using player::Player;
using player::State;

DebuggerModel::DebuggerModel(Player& player, QObject* parent) : QObject(parent), m_player(player) {
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &DebuggerModel::refresh);
    connect(&player, &Player::edited, this, &DebuggerModel::schedule);
    connect(&player, &Player::stateChanged, this, &DebuggerModel::schedule);
    connect(&player, &Player::progressed, this, [this] {
        if (std::exchange(m_now, m_player.progress().moment()) != m_player.progress().moment())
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
        m_player.ask(player::request::ReadStack{}, this,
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

} // namespace debugger
