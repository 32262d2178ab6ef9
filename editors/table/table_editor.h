#pragma once

#include "table/grid_view.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace table {

/// A grid, with the commands for its rows and columns above it.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    TableEditor(GridSource& source, document::Document& document, document::Links& links);

    GridView& view() const { return *m_view; }
    /// For its owner to add to.
    QBoxLayout* tools() const { return m_tools; }

private:
    QAction* addCommand(const QString& id, const QString& text, const QString& icon, const std::function<void()>& run);
    void addRowCommands();
    void addColumnCommands();
    /// Null if the user cancels.
    QString askHeading(const QString& title, const std::string& heading);
    void setType(ColumnType type);
    /// The first and the last of those that are selected, and exist.
    std::pair<int, int> selectedRows() const;
    int column() const { return std::max(m_view->currentIndex().column(), 0); }
    void showMenu(QPoint global);

    GridSource& m_source;
    GridView* m_view;
    QBoxLayout* m_tools;
    QComboBox* m_type;
    QLabel* m_refusal;
    QList<QAction*> m_commands;
};

} // namespace table
