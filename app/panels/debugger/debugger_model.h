#pragma once

#include "player/player.h"
#include "player/session.h"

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

    /// Asks without moving the game. The answer is dropped if another game has started by then.
    template <typename Question, typename Use>
    void look(const Question& question, QObject* receiver, const Use& use) {
        const auto useIfCurrent = [this, run = m_run, use](const auto& answer) {
            if (run == m_run)
                use(answer);
        };
        m_player.ask(question, receiver, useIfCurrent, player::When::AnyTime);
    }
    /// As look(), for what may change the machine. The change becomes part of the timeline.
    void change(const std::function<debug::Answer(debug::Inspector&)>& act, QObject* receiver,
                const std::function<void(const debug::Answer&)>& use);
    /// Lets the game go on. With no step, it runs until the next breakpoint.
    void resume(debug::Debugger::Step step);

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
    int m_run = 0;
    replay::Tick m_now = 0;
    QTimer m_refresh;
};

} // namespace debugger
