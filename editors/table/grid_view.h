#pragma once

#include "table/grid_model.h"

#include <QTableView>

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
    void fitColumns();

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
    void clearCells();
    /// False unless the column is one of sprites, colours or sounds.
    bool pick(const QModelIndex& index);

    GridSource& m_source;
    document::Document& m_document;
    document::Links& m_links;
    GridModel* m_model;
    /// Where a run of Tabs began, which Enter goes back to. -1 outside one.
    int m_firstColumn = -1;
};

} // namespace table
