#pragma once

#include <QTreeWidget>

namespace debugger {

/// A tree or list in the debugger's look, which says what will fill it while it is empty.
class ItemView : public QTreeWidget {
    Q_OBJECT

public:
    /// Only the columns from `firstEditable` on can be edited, in the items that allow it.
    ItemView(const QStringList& titles, const QString& placeholder, int firstEditable);

    void setPlaceholder(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// An attempt on a column that cannot be edited goes to the first that can.
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString m_placeholder;
    int m_firstEditable;
};

} // namespace debugger
