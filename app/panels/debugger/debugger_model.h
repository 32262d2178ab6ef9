#pragma once

#include "player/player.h"

#include <QTimer>

namespace debugger {

/// What the debugger's views share: the game, its call stack, and the call that the user has chosen.
class DebuggerModel : public QObject {
    Q_OBJECT

public:
    DebuggerModel(player::Player& player, QObject* parent);

    player::Player& player() const { return m_player; }
    /// Empty while the game runs.
    const std::vector<debug::StackFrame>& stack() const { return m_stack; }
    /// Past the end of the stack if that is empty.
    size_t level() const { return m_stack.empty() ? SIZE_MAX : m_level; }
    void setLevel(size_t level);
    bool inHex() const { return m_inHex; }
    void setInHex(bool inHex);

    /// Asks for something that may change the machine, and then has the views look again.
    template <typename Request>
    void change(Request request, QObject* receiver, const std::function<void(const debug::Answer&)>& use) {
        m_player.ask(std::move(request), receiver, [this, use](const debug::Answer& answer) {
            use(answer);
            emit moved();
        });
    }

signals:
    /// The machine may be different: a few times a second while it runs, and after every stop.
    void moved();
    /// The stack or the level is different.
    void levelChanged();

private:
    void schedule();
    void refresh();
    void setStack(std::vector<debug::StackFrame> stack);

    player::Player& m_player;
    std::vector<debug::StackFrame> m_stack;
    size_t m_level = 0;
    bool m_inHex = false;
    bool m_isNewStop = false;
    std::pair<replay::Tick, int> m_now;
    QTimer m_refresh;
};

} // namespace debugger
