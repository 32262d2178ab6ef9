#pragma once

#include "table/grid_source.h"

#include <QFrame>
#include <QStyledItemDelegate>

namespace table {

/// Types into a cell as a spreadsheet does. What has been typed goes into it before any command, such as Save, and
/// before the window closes.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    class Field;
};

/// A pop-up of the sprites or the colours. A click chooses one, and so do the arrows and Enter. It deletes itself.
class CellPicker : public QFrame {
    Q_OBJECT

public:
    CellPicker(ColumnType type, std::optional<int> current, const cart::Data& art, QWidget* parent);

signals:
    void chosen(int number);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(int index);

    bool m_isColour;
    int m_index;
    std::function<void(int)> m_mark;
};

} // namespace table
