#include "studio/debugging/debugger_parts.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "panels/console/console_panel.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/debugger_panel.h"
#include "panels/debugger/memory_panel.h"
#include "panels/debugger/origin_view.h"
#include "panels/debugger/variable_tree.h"
#include "past/step_back.h"

#include <QApplication>
#include <QStatusBar>

namespace studio {
namespace {

namespace request = player::request;

class PastQuestions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::PastQuestions)

public:
    PastQuestions(const Parts& parts, DebuggerParts debugging)
        : QObject(&parts.workspace), m_parts(parts), m_debugging(std::move(debugging)) {
        addSteps();
        addQuestions();
        connect(&parts.player, &player::Player::failed, this, [this](const vm::Fault& fault) { offerCulprit(fault); });
        connect(&parts.player, &player::Player::aboutToStart, this, [this] {
            m_offered.clear();
            m_isSearching = false;
            m_debugging.panel.breakpoints().removeThoseOfRun();
        });
    }

private:
    using Step = debug::Debugger::Step;

    void addSteps() {
        using Keys = QKeySequence;
        const common::Condition hasGame = m_parts.player.whileLoaded();
        const auto add = [&](const common::ActionSpec& spec, Step step) {
            return m_parts.actions.add(spec, hasGame, this,
                                       [this, step] { m_parts.player.send(request::StepBack{step}); });
        };
        QAction* breakpoint = m_parts.actions.add(
            {"debug.backToBreakpoint", tr("Back to the &Previous Breakpoint"), {Keys("Ctrl+F8")}, "back-continue"},
            hasGame, this, [this] { goBackToStop(); });
        QAction* over = add({"debug.stepBack", tr("Step Bac&k"), {Keys("Ctrl+F10")}, "back-over"}, Step::Over);
        add({"debug.stepBackIn", tr("Step Back Into"), {Keys("Ctrl+F11")}}, Step::In);
        QAction* out = add({"debug.stepBackOut", tr("Step Back Out"), {Keys("Ctrl+Shift+F11")}, "back-out"}, Step::Out);
        m_debugging.panel.addGap();
        for (QAction* action : {breakpoint, over, out})
            m_debugging.panel.addButton(action, false);
        m_parts.menus.add(Menus::Debug,
                          {"debug.backToBreakpoint", "debug.stepBack", "debug.stepBackIn", "debug.stepBackOut", ""});
    }

    void addQuestions() {
        using Keys = QKeySequence;
        const common::Condition hasGame = m_parts.player.whileLoaded();
        const auto add = [&](const common::ActionSpec& spec, const std::function<void(const past::Question&)>& ask) {
            return m_parts.actions.add(spec, hasGame, this, [this, ask] {
                if (const std::optional<past::Question> question = pointedAt())
                    ask(*question);
                else
                    say(tr("Put the cursor on a variable first, or select one in the Debugger panel."));
            });
        };
        QAction* origin = add({"debug.origin", tr("Where &Did This Come From?"), {Keys("Ctrl+F7")}, "origin"},
                              [this](const past::Question& question) { origins().showOrigin(question); });
        QAction* writes = add({"debug.writes", tr("List All Its Write&s"), {Keys("Ctrl+Shift+F7")}},
                              [this](const past::Question& question) { origins().showWrites(question); });
        QAction* change = add({"debug.breakOnChange", tr("Break Whe&n It Changes")},
                              [this](const past::Question& question) { breakOnChange(question); });
        m_parts.code.setLeadingActions({origin, writes, change});
        m_debugging.panel.variables().setVariableActions({origin, writes, change});
        m_debugging.memory.setByteActions({origin, writes});
        m_parts.menus.add(Menus::Debug, {"debug.origin", "debug.writes", "debug.breakOnChange", ""});
    }

    void say(const QString& text) { m_parts.statusBar.showMessage(text, noticeMilliseconds); }

    debugger::OriginView& origins() {
        m_debugging.reveal();
        return m_debugging.panel.showOrigins();
    }

    /// By where the keyboard is.
    std::optional<past::Question> pointedAt() const {
        const QWidget* const focused = m_parts.workspace.window()->focusWidget();
        const debugger::VariableTree& tree = m_debugging.panel.variables();
        if (tree.hasFocus() || focused == &tree)
            return tree.currentExpression();
        if (m_debugging.memory.isAncestorOf(QApplication::focusWidget()) || m_debugging.memory.isAncestorOf(focused) ||
            m_debugging.memory.underMouse())
            return m_debugging.memory.selection();
        if (const QString code = m_parts.code.isVisible() ? m_parts.code.expressionAtCursor() : QString();
            !code.isEmpty())
            return past::Expression{code.toStdString(), m_debugging.levelAt(m_parts.code.cursorPosition())};
        return m_parts.player.state() == player::State::Failed ? std::optional(past::Culprit()) : std::nullopt;
    }

    void breakOnChange(const past::Question& question) {
        m_parts.player.ask(
            request::FindSubject{question, true}, this, [this](const std::optional<past::Subject>& subject) {
                if (!subject)
                    return say(tr("That is no variable, field or byte at this moment."));
                debugger::BreakpointList& breakpoints = m_debugging.panel.breakpoints();
                const size_t before = breakpoints.entries().size();
                breakpoints.toggle(debug::WriteTrap{subject->location, subject->name});
                say((breakpoints.entries().size() > before ? tr("The game will stop when %1 changes.")
                                                           : tr("The game will no longer stop when %1 changes."))
                        .arg(common::toShown(subject->name)));
            });
    }

    void goBackToStop() {
        if (std::exchange(m_isSearching, false)) {
            ++m_search;
            return say(tr("The search was cancelled."));
        }
        if (m_parts.player.state() == player::State::Running)
            m_parts.player.setPaused(true);
        const auto search = std::make_shared<past::StopSearch>(m_debugging.traps());
        m_parts.player.pursue(search, this, [this, search, number = ++m_search](std::optional<double> progress) {
            if (number != m_search)
                return false;
            if (std::exchange(m_isSearching, progress.has_value()))
                m_parts.statusBar.clearMessage();
            if (progress)
                say(tr("Searching the past: %1%. %2 cancels.")
                        .arg(qRound(100 * *progress))
                        .arg(common::keyText(m_parts.actions.action("debug.backToBreakpoint"))));
            else if (search->found())
                m_parts.player.send(request::Travel{search->found()->moment, search->found()->stop});
            else
                say(tr("No breakpoint would have stopped the game before this."));
            return true;
        });
    }

    void offerCulprit(const vm::Fault& fault) {
        if (std::exchange(m_offered, fault.message.text()) == fault.message.text())
            return;
        m_parts.player.ask(
            request::FindSubject{past::Culprit(), false}, this, [this](const std::optional<past::Subject>& culprit) {
                if (!culprit)
                    return;
                const QString value = common::toShown(culprit->value).left(40);
                const QString text =
                    culprit->name.empty()
                        ? tr("Where did that %1 come from?").arg(value)
                        : tr("%1 is %2. Where did that come from?").arg(common::toShown(culprit->name), value);
                m_parts.console.offer("→ " + text, [this, culprit, revision = m_parts.player.progress().revision] {
                    // After a fix that failed in the same way, it is the new failure that is meant.
                    if (m_parts.player.state() == player::State::Failed)
                        origins().showOrigin(past::Culprit());
                    else if (revision == m_parts.player.progress().revision &&
                             m_parts.player.state() != player::State::Idle)
                        origins().showOrigin(*culprit);
                    else
                        say(tr("That error is no longer in the timeline."));
                });
            });
    }

    Parts m_parts;
    DebuggerParts m_debugging;
    /// The error whose culprit was offered last.
    std::string m_offered;
    int m_search = 0;
    bool m_isSearching = false;
};

} // namespace

void addPastQuestions(const Parts& parts, const DebuggerParts& debugging) {
    new PastQuestions(parts, debugging);
}

} // namespace studio
