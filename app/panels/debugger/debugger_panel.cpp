#include "panels/debugger/debugger_panel.h"

#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/console_prompt.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/origin_view.h"
#include "panels/debugger/plot_view.h"
#include "panels/debugger/variable_tree.h"
#include "panels/profiler/profiler_texts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace debugger {

using common::grid;
using player::Player;
using player::State;

DebuggerPanel::DebuggerPanel(DebuggerModel& model)
    : m_model(model), m_bar(new QHBoxLayout), m_status(new QLabel),
      m_stack(new ItemView({tr("Call"), tr("Place")},
                           tr("The calls under way appear here when the game stops on a line."), 2)),
      m_variables(new VariableTree(model)), m_breakpoints(new BreakpointList), m_plot(new PlotView(model)),
      m_origins(new OriginView(model)), m_tabs(new QTabWidget), m_splitter(new QSplitter) {
    m_status->setObjectName("debugStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setIndent(2 * grid);
    auto* watch = new CodeField(model);
    watch->setObjectName("watchField");
    watch->setPlaceholderText(tr("watch an expression"));
    watch->setAccessibleName(tr("Add a watch"));
    watch->setToolTip(tr("Type an expression and press Enter. Tab completes a name."));
    watch->setFixedWidth(46 * grid);
    m_bar->setContentsMargins(2 * grid, grid, grid, grid);
    m_bar->setSpacing(grid);
    m_bar->addWidget(m_status, 1);
    m_bar->addWidget(watch);

    m_stack->setObjectName("callStack");
    m_stack->header()->setStretchLastSection(false);
    m_stack->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_stack->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Calls, breakpoints and plot"));
    m_tabs->addTab(m_stack, tr("Calls"));
    m_tabs->addTab(m_breakpoints, tr("Breakpoints"));
    m_tabs->addTab(m_plot, tr("Plot"));
    m_tabs->setTabToolTip(m_tabs->addTab(m_origins, tr("Origin")), tr("Where a value came from"));
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_tabs);
    m_splitter->addWidget(m_variables);
    m_splitter->setSizes({4000, 6000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_bar);
    layout->addWidget(m_splitter, 1);

    connect(watch, &QLineEdit::returnPressed, this, [this, watch] {
        m_variables->addWatch(common::fromShown(watch->text().trimmed()));
        watch->clear();
    });
    connect(m_variables, &VariableTree::plotRequested, this, [this](const std::string& expression) {
        m_plot->setExpression(expression);
        m_tabs->setCurrentWidget(m_plot);
    });
    connect(m_stack, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            m_model.setLevel(m_stack->indexOfTopLevelItem(item));
    });
    connect(&model, &DebuggerModel::levelChanged, this, &DebuggerPanel::showStack);
    connect(&model, &DebuggerModel::moved, this, &DebuggerPanel::showStatus);
    connect(&model.player(), &Player::failed, this,
            [this](const vm::Fault& fault) { m_fault = common::shownMessage(fault.message); });
    showStatus();
}

void DebuggerPanel::addButton(QAction* action, bool atEnd) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(atEnd ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    m_bar->insertWidget(atEnd ? -1 : m_bar->indexOf(m_status), button);
}

void DebuggerPanel::addGap() {
    m_bar->insertSpacing(m_bar->indexOf(m_status), 3 * grid);
}

OriginView& DebuggerPanel::showOrigins() {
    m_tabs->setCurrentWidget(m_origins);
    if (m_splitter->sizes()[0] < m_splitter->sizes()[1])
        m_splitter->setSizes({6500, 3500});
    return *m_origins;
}

void DebuggerPanel::reset() {
    m_breakpoints->removeAll();
    m_variables->clearWatches();
    m_plot->setExpression({});
}

void DebuggerPanel::showStack() {
    const QSignalBlocker quiet(m_stack);
    const std::vector<debug::StackFrame>& calls = m_model.stack();
    while (m_stack->topLevelItemCount() > std::ssize(calls))
        delete m_stack->topLevelItem(m_stack->topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(calls); ++row) {
        QTreeWidgetItem* item =
            row < m_stack->topLevelItemCount() ? m_stack->topLevelItem(row) : new QTreeWidgetItem(m_stack);
        const QString name = common::toShown(calls[row].function);
        item->setText(0, calls[row].startsCoroutine ? tr("%1 (coroutine)").arg(name) : name);
        item->setToolTip(0, common::plainTip(item->text(0)));
        item->setFont(0, common::codeFont(common::codePixelSize - 1));
        item->setText(1, profiler::placeText(calls[row].place, calls[row].source.get(), m_model.player().cartName()));
    }
    if (!calls.empty())
        m_stack->setCurrentItem(m_stack->topLevelItem(static_cast<int>(m_model.level())));
}

void DebuggerPanel::showStatus() {
    using Reason = debug::Stop::Reason;
    const Player& player = m_model.player();
    QString text = player.state() == State::Idle      ? tr("No game is running")
                   : player.state() == State::Running ? tr("Running")
                   : player.state() == State::Ended   ? tr("The cart has ended")
                   : player.state() == State::Failed  ? tr("Stopped on an error: %1").arg(m_fault)
                                                      : tr("Paused. A step stops on the next line.");
    if (const auto& stop = player.debugStop()) {
        const QString detail = common::shownMessage(stop->detail);
        switch (stop->reason) {
        case Reason::Breakpoint:
            text = detail.isEmpty() ? tr("Stopped at a breakpoint") : tr("Stopped at a breakpoint, as %1").arg(detail);
            break;
        case Reason::Overflow: text = tr("Stopped on an overflow: %1").arg(detail); break;
        case Reason::Travel: text = detail.isEmpty() ? tr("Stopped in the past") : detail; break;
        case Reason::Step: text = tr("Stopped after a step"); break;
        case Reason::Write: text = tr("Stopped on a write: %1").arg(detail); break;
        case Reason::CaughtError: text = tr("Stopped on an error in a coroutine: %1").arg(detail); break;
        }
    }
    if (m_status->text() == text.simplified())
        return;
    m_status->setText(text.simplified());
    m_status->setToolTip(common::plainTip(text.left(200)));
    common::setLook(m_status, "tone",
                    player.state() == State::Failed ? "error"
                    : player.debugStop()            ? "warning"
                                                    : "muted");
}

} // namespace debugger
