#pragma once

#include <QMainWindow>

namespace common {
class ActionRegistry;
struct ActionSpec;
} // namespace common

namespace studio {

/// The editor, with panels docked around it.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(QWidget* editor, common::ActionRegistry& actions);

    /// `spec` is for the action that shows and hides the panel. `tools` go in its title bar.
    QDockWidget* addPanel(QWidget* content, const common::ActionSpec& spec, Qt::DockWidgetArea area,
                          const QList<QAction*>& tools = {});

    QByteArray arrangement() const;
    /// For when the workspace is hidden: closes the floating panels, and gives the arrangement as it was.
    QByteArray putAway();
    /// One that cannot be read changes nothing.
    void arrange(const QByteArray& arrangement);
    void resetArrangement();

    /// Shows the panel that holds `content`, even if it was closed or is behind another.
    static void reveal(QWidget* content);

private:
    common::ActionRegistry& m_actions;
    QList<std::pair<QDockWidget*, Qt::DockWidgetArea>> m_homes;
};

} // namespace studio
