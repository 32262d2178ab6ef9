#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSplitter;
class QTabWidget;

namespace debugger {

class BreakpointList;
class ItemView;
class OriginView;
class PlotView;
class DebuggerModel;
class VariableTree;

/// The steps and why the game has stopped, over the call stack, the variables, and the breakpoints, a plot
/// or the origin of a value.
class DebuggerPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebuggerPanel(DebuggerModel& model);

    BreakpointList& breakpoints() const { return *m_breakpoints; }
    VariableTree& variables() const { return *m_variables; }
    /// Brings it to the front, with room for its lines.
    OriginView& showOrigins();

    /// Before the status, or after it with its text.
    void addButton(QAction* action, bool atEnd);
    /// Before the status.
    void addGap();
    /// Forgets what belongs to one project.
    void reset();

private:
    void showStack();
    void showStatus();

    DebuggerModel& m_model;
    QBoxLayout* m_bar;
    QLabel* m_status;
    ItemView* m_stack;
    VariableTree* m_variables;
    BreakpointList* m_breakpoints;
    PlotView* m_plot;
    OriginView* m_origins;
    QTabWidget* m_tabs;
    QSplitter* m_splitter;
    QString m_fault;
};

} // namespace debugger
