#pragma once

#include "table/grid_model.h"

#include <QTableView>
#include <QTimer>

namespace document {
class Links;
}

namespace table {

/// The cells, with a spreadsheet's keys and clipboard, and pickers for sprites and colours.
class GridView : public QTableView {
    Q_OBJECT

public:
    GridView(GridSource& source, document::Document& document, document::Links& links);

    GridModel& gridModel() const { return *m_model; }
    /// Edits a copy of the cells, and writes that.
    void change(const QString& step, const std::function<void(Cells&)>& edit);
    /// For another table: forgets the widths that the user has dragged.
    void resetColumnWidths();

public slots:
    /// The Edit menu calls these by their names.
    void cut();
    void copy();
    void paste();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    /// Each to its content, unless the user has dragged its width.
    void fitColumns();
    QString headingOf(int column) const;
    void clearCells();
    /// False unless the column is one of sprites, colours or sounds.
    bool pick(const QModelIndex& index);

    GridSource& m_source;
    document::Document& m_document;
    document::Links& m_links;
    GridModel* m_model;
    /// Where a run of Tabs began, which Enter goes back to. -1 outside one.
    int m_firstColumn = -1;
    /// By heading, since a column's place changes when another comes or goes.
    QHash<QString, int> m_draggedWidths;
    bool m_isFitting = false;
    /// Lets a click that ends the typing reach its cell before any column moves.
    QTimer m_fitSoon;
};

} // namespace table
