#include "panels/debugger/item_view.h"

#include "common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace debugger {

ItemView::ItemView(const QStringList& titles, const QString& placeholder, int firstEditable)
    : m_placeholder(placeholder), m_firstEditable(firstEditable) {
    setHeaderLabels(titles);
    setAccessibleName(titles.first());
    setAccessibleDescription(placeholder);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setSectionsMovable(false);
}

void ItemView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    setAccessibleDescription(text);
    viewport()->update();
}

bool ItemView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    if (index.column() >= m_firstEditable || trigger == NoEditTriggers)
        return QTreeWidget::edit(index, trigger, event);
    return trigger != DoubleClicked && QTreeWidget::edit(trigger == EditKeyPressed || trigger == AllEditTriggers
                                                             ? index.siblingAtColumn(m_firstEditable)
                                                             : index,
                                                         trigger, event);
}

bool ItemView::event(QEvent* event) {
    // F2 edits here, whatever it does in the code.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2)
        event->accept();
    return QTreeWidget::event(event);
}

void ItemView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setFont(header()->font());
    painter.setPen(common::Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(3 * common::grid, 0, -3 * common::grid, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace debugger
