#include "studio/debugging/debugger_feature.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "panels/console/console_panel.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/console_prompt.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/debugger_panel.h"
#include "panels/debugger/memory_panel.h"
#include "panels/debugger/variable_tree.h"
#include "player/game_panel.h"
#include "studio/debugging/debugger_parts.h"
#include "studio/debugging/remember_debugger.h"
#include "studio/game/place_finder.h"
#include "studio/game/run_controller.h"
#include "studio/shell/running_carts.h"

#include <QDockWidget>
#include <QMenu>
#include <QStatusBar>

namespace studio {
namespace {

using code::CodePane;
using debugger::BreakpointList;
using debugger::DebuggerModel;
using player::Player;
using player::State;
using Step = debug::Debugger::Step;

class DebuggerFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::DebuggerFeature)

public:
    DebuggerFeature(const Parts& parts, RunController& runController)
        : QObject(&parts.workspace), m_parts(parts), m_runController(runController), m_places(new PlaceFinder(parts)),
          m_model(new DebuggerModel(parts.player, this)), m_panel(new debugger::DebuggerPanel(*m_model)),
          m_memory(new debugger::MemoryPanel(*m_model)), m_prompt(new debugger::ConsolePrompt(*m_model, parts.console)),
          m_breakpoints(m_panel->breakpoints()) {
        parts.console.setPrompt(m_prompt);
        addPanels();
        addStepActions();
        const DebuggerParts debugging{*m_model,
                                      *m_panel,
                                      *m_memory,
                                      *m_places,
                                      [this] { return traps(); },
                                      [this] { reveal(); },
                                      [this](const lang::Position& position) { return levelAt(position); }};
        addPastQuestions(parts, debugging);
        addOtherActions();
        connectBreakpoints();
        addLogPoints(parts, debugging);
        addLineValues(parts, debugging);
        addScenePointing(parts, debugging);

        connect(m_model, &DebuggerModel::levelChanged, this, [this] { showLevel(); });
        connect(&parts.player, &Player::debugStopChanged, this, [this] {
            if (m_parts.player.debugStop())
                showStop();
        });
        connect(
            &parts.code, &CodePane::expressionHovered, this,
            [this](const QString& expression, const lang::Position& position) { answerHover(expression, position); });
        connect(&m_panel->variables(), &debugger::VariableTree::failed, this,
                [this](const QString& reason) { m_parts.statusBar.showMessage(reason, noticeMilliseconds); });
        connect(&parts.document.project(), &document::Project::restarted, m_panel, &debugger::DebuggerPanel::reset);
        rememberDebugger(parts, *m_panel);
    }

private:
    void addPanels() {
        const PanelPlacement placement{Qt::BottomDockWidgetArea, {Mode::Code, Mode::Profile}};
        const QDockWidget* dock = m_parts.workspace.addPanel(m_panel, {"view.debugger", tr("Debugger")}, placement);
        connect(dock, &QDockWidget::visibilityChanged, &m_panel->variables(), &debugger::VariableTree::setActive);
        QDockWidget* memory = m_parts.workspace.addPanel(m_memory, {"view.memory", tr("Memory")}, placement);
        connect(memory, &QDockWidget::visibilityChanged, m_memory, &debugger::MemoryPanel::setActive);
    }

    void addStepActions() {
        using Keys = QKeySequence;
        const auto add = [this](const common::ActionSpec& spec, Step step) {
            QAction* action = m_parts.actions.add(spec, m_parts.player.whileAlive(), this, [this, step] {
                step == Step::None ? m_parts.player.setPaused(false)
                                   : m_parts.player.send(player::request::Resume{step});
                if (step == Step::None && m_parts.game.isVisible())
                    m_parts.game.setFocus();
            });
            m_panel->addButton(action, false);
        };
        add({"debug.continue", tr("&Continue"), {Keys("F8")}, "continue"}, Step::None);
        add({"debug.stepOver", tr("Step &Over"), {Keys("F10")}, "step-over"}, Step::Over);
        add({"debug.stepIn", tr("Step &In"), {Keys("F11")}, "step-in"}, Step::In);
        add({"debug.stepOut", tr("Step O&ut"), {Keys("Shift+F11")}, "step-out"}, Step::Out);
        m_parts.actions.add({"debug.runToCursor", tr("&Run to Cursor"), {Keys("F7")}}, this,
                            [this] { runTo(m_parts.code.cursorPosition()); });
        m_parts.menus.add(Menus::Debug, {"debug.continue", "debug.stepOver", "debug.stepIn", "debug.stepOut",
                                         "debug.runToCursor", ""});
    }

    void addOtherActions() {
        using Keys = QKeySequence;
        common::ActionRegistry& actions = m_parts.actions;
        actions.add({"debug.breakpoint", tr("Toggle &Breakpoint"), {Keys("F9")}, "breakpoint"}, this,
                    [this] { m_breakpoints.toggle(m_parts.code.cursorPosition()); });
        actions.add({"debug.condition", tr("Break Only I&f…"), {Keys("Shift+F9")}}, this,
                    [this] { askFor(BreakpointList::Condition, m_parts.code.cursorPosition()); });
        actions.add({"debug.log", tr("&Log Here…"), {Keys("Ctrl+Shift+F9")}}, this,
                    [this] { askFor(BreakpointList::Log, m_parts.code.cursorPosition()); });
        actions.add({"debug.removeBreakpoints", tr("Remove &All Breakpoints")}, this,
                    [this] { m_breakpoints.removeAll(); });
        m_caughtErrors =
            actions.add({"debug.caughtErrors", tr("Stop on &Errors in Coroutines")}, this, [this] { sendTraps(); });
        m_caughtErrors->setCheckable(true);
        m_overflow = actions.add({"debug.overflow", tr("Stop on Overflow")}, this, [this] { sendTraps(); });
        m_overflow->setCheckable(true);
        QAction* hex =
            actions.add({"debug.hex", tr("Numbers in &Hex")}, this, [this] { m_model->setInHex(!m_model->inHex()); });
        hex->setCheckable(true);
        hex->setIconText(tr("Hex"));
        hex->setToolTip(tr("Show numbers in hex"));
        m_panel->addButton(hex, true);
        actions.add({"debug.prompt", tr("&Type at the Prompt"), {Keys("Shift+F8")}}, this, [this] {
            Workspace::reveal(&m_parts.console);
            m_prompt->activateWindow();
            m_prompt->setFocus();
        });
        m_parts.menus.add(Menus::Debug, {"debug.breakpoint", "debug.condition", "debug.log", "debug.removeBreakpoints",
                                         "debug.caughtErrors", "debug.overflow", "", "debug.prompt", "debug.hex"});
    }

    void connectBreakpoints() {
        connect(&m_breakpoints, &BreakpointList::changed, this, [this] {
            showBreakpoints();
            sendTraps();
        });
        connect(&m_breakpoints, &BreakpointList::lineChosen, this,
                [this](const lang::Position& line) { m_parts.code.reveal(line); });
        connect(m_memory, &debugger::MemoryPanel::watchToggled, this,
                [this](debug::AddressRange range) { m_breakpoints.toggle(debug::WriteTrap{range}); });
        connect(&m_parts.code, &CodePane::gutterClicked, this,
                [this](const lang::Position& line, Qt::MouseButton button, QPoint where) {
                    if (button == Qt::LeftButton)
                        m_breakpoints.toggle(line);
                    else
                        showGutterMenu(line, where);
                });
        // Queued, so that the document and the editor both have the edit.
        connect(&m_parts.code, &CodePane::breakpointsMoved, this, [this] { followEdit(); }, Qt::QueuedConnection);
        connect(
            &m_parts.document.project(), &document::Project::sourceChanged, this,
            [this] {
                if (!m_breakpoints.entries().empty())
                    sendTraps();
            },
            Qt::QueuedConnection);
        // A file that comes back gets its marks again.
        connect(
            &m_parts.document.project(), &document::Project::fileMoved, this, [this] { followEdit(); },
            Qt::QueuedConnection);
        connect(&m_parts.player, &Player::aboutToStart, this, [this] { sendTraps(); });
        connect(&m_parts.runningCarts, &RunningCarts::currentChanged, this, [this] { sendTraps(); });
        connect(
            &m_parts.document, &document::Document::opened, this, [this] { nameBreakpoints(); }, Qt::QueuedConnection);
    }

    void followEdit() {
        std::map<int, lang::Position> lines;
        for (const code::BreakpointMark& mark : m_parts.code.breakpoints())
            lines[mark.id] = mark.position;
        m_breakpoints.move(lines);
    }

    void showBreakpoints() {
        using Look = code::BreakpointMark::Look;
        std::vector<code::BreakpointMark> marks;
        std::vector<debug::AddressRange> writes;
        for (const BreakpointList::Entry& entry : m_breakpoints.entries()) {
            const debug::Breakpoint& breakpoint = entry.breakpoint;
            QStringList notes;
            if (!breakpoint.condition.empty())
                notes << tr("Only if %1").arg(common::toShown(breakpoint.condition));
            if (!breakpoint.log.empty())
                notes << tr("Logs %1").arg(common::toShown(breakpoint.log));
            const Look look = !entry.isEnabled ? Look::Disabled : notes.isEmpty() ? Look::Plain : Look::Conditional;
            if (entry.isOnLine())
                marks.push_back({entry.id, breakpoint.position, look, notes.join('\n')});
            else if (const auto* const bytes = std::get_if<debug::AddressRange>(&entry.write.location))
                writes.push_back(*bytes);
        }
        m_parts.code.setBreakpoints(marks);
        m_memory->setWatched(std::move(writes));
    }

    debug::Traps traps() const {
        debug::Traps traps{
            m_parts.runningCarts.sources(), {}, {}, m_caughtErrors->isChecked(), m_overflow->isChecked()};
        for (const BreakpointList::Entry& entry : m_breakpoints.entries()) {
            if (entry.isEnabled && entry.isOnLine())
                traps.breakpoints.push_back(entry.breakpoint);
            else if (entry.isEnabled)
                traps.writes.push_back(entry.write);
        }
        return traps;
    }

    void nameBreakpoints() {
        m_breakpoints.setSource(m_parts.document.source(), m_parts.document.project().carts().size() == 1);
    }

    void sendTraps() {
        nameBreakpoints();
        m_parts.player.send(player::request::SetTraps{traps()});
    }

    void runTo(const lang::Position& line) {
        if (m_parts.player.state() != State::Running && m_parts.player.state() != State::Paused)
            return m_runController.run(line);
        sendTraps();
        m_parts.player.send(player::request::RunTo{line});
    }

    void askFor(BreakpointList::Column column, const lang::Position& line) {
        const BreakpointList::Entry* const known = m_breakpoints.entryAt(line);
        BreakpointList::Entry entry = known ? *known : BreakpointList::Entry{0, {line}};
        const bool isLog = column == BreakpointList::Log;
        std::string& code = isLog ? entry.breakpoint.log : entry.breakpoint.condition;
        const QString question = isLog ? tr("Expressions to log at line %1 without stopping, such as \"hp\",hero.hp:")
                                       : tr("Stop at line %1 only if this is true, such as hero.hp<=0:");
        const std::optional<QString> text =
            common::askText(m_parts.code.window(), tr("Breakpoint"), question.arg(line.line), common::toShown(code));
        if (!text)
            return;
        code = common::fromShown(text->trimmed());
        m_breakpoints.put(entry);
    }

    void showGutterMenu(const lang::Position& line, QPoint where) {
        auto* menu = new QMenu(&m_parts.code);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const BreakpointList::Entry* const entry = m_breakpoints.entryAt(line);
        menu->addAction(entry ? tr("Remove &Breakpoint") : tr("Add &Breakpoint"), this,
                        [this, line] { m_breakpoints.toggle(line); });
        if (entry) {
            BreakpointList::Entry switched = *entry;
            switched.isEnabled = !entry->isEnabled;
            menu->addAction(entry->isEnabled ? tr("&Disable") : tr("&Enable"), this,
                            [this, switched] { m_breakpoints.put(switched); });
        }
        menu->addAction(tr("Break Only I&f…"), this, [this, line] { askFor(BreakpointList::Condition, line); });
        menu->addAction(tr("&Log Here…"), this, [this, line] { askFor(BreakpointList::Log, line); });
        menu->addAction(tr("&Run to Here"), this, [this, line] { runTo(line); });
        menu->popup(where);
    }

    /// The keyboard stays where it is, or the keys that the player still holds would be typed into the code.
    void showStop() {
        m_parts.workspace.showEditor(&m_parts.code);
        const debug::Stop::Reason reason = m_parts.player.debugStop()->reason;
        if (reason == debug::Stop::Reason::Travel ||
            (reason == debug::Stop::Reason::Step && std::exchange(m_wasShown, true)))
            return; // the user may have chosen the console or the memory since
        m_wasShown = true;
        reveal();
    }

    void reveal() {
        m_parts.workspace.showEditor(&m_parts.code);
        m_parts.workspace.revealAtLeast(m_panel, m_parts.workspace.height() * 2 / 5);
    }

    void showLevel() {
        const bool isOnLine = m_parts.player.debugStop() || m_model->level() > 0;
        if (m_model->stack().empty() || !isOnLine)
            return m_parts.code.setExecutionLine({});
        const debug::StackFrame& call = m_model->stack()[m_model->level()];
        m_parts.code.setExecutionLine(m_places->find(call.place, *call.source));
        m_places->show(call.place, *call.source);
    }

    /// In a function that is on the stack, a name means that call's variable.
    size_t levelAt(const lang::Position& position) const {
        const std::vector<debug::StackFrame>& stack = m_model->stack();
        const auto holds = [&](const debug::StackFrame& call) {
            const auto here = call.source->offset(debug::LineMap(*m_parts.document.source(), *call.source)(position));
            return here && *here >= call.range.begin && *here < call.range.end;
        };
        size_t level = m_model->level();
        if (level < stack.size() && !holds(stack[level]))
            level = std::ranges::find_if(stack, holds) - stack.begin();
        return level;
    }

    void answerHover(const QString& expression, const lang::Position& position) {
        const size_t level = levelAt(position);
        const player::request::Evaluate request{expression.toStdString(), level, m_model->inHex()};
        m_parts.player.ask(
            request, this, [this, expression, isInCall = level < m_model->stack().size()](const debug::Answer& answer) {
                using Kind = debug::Variable::Kind;
                if (!answer.error && answer.kind != Kind::Function && (isInCall || answer.kind != Kind::Nil))
                    m_parts.code.addToHover(
                        expression, common::toShown(expression.toStdString() + " = " + answer.text.substr(0, 300)));
            });
    }

    Parts m_parts;
    RunController& m_runController;
    PlaceFinder* m_places;
    DebuggerModel* m_model;
    debugger::DebuggerPanel* m_panel;
    debugger::MemoryPanel* m_memory;
    debugger::ConsolePrompt* m_prompt;
    BreakpointList& m_breakpoints;
    QAction* m_caughtErrors = nullptr;
    QAction* m_overflow = nullptr;
    bool m_wasShown = false;
};

} // namespace

void addDebugger(const Parts& parts, RunController& runController) {
    new DebuggerFeature(parts, runController);
}

} // namespace studio
