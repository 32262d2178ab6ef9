#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace debugger {

class BreakpointList;
class ItemView;
class PlotView;
class DebuggerModel;
class VariableTree;

/// The steps and why the game has stopped, over the call stack, the variables, and the breakpoints or a plot.
class DebuggerPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebuggerPanel(DebuggerModel& model);

    BreakpointList& breakpoints() const { return *m_breakpoints; }
    VariableTree& variables() const { return *m_variables; }

    /// Before the status, or after it with its text.
    void addButton(QAction* action, bool atEnd);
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
    QTabWidget* m_tabs;
    QString m_fault;
};

} // namespace debugger
