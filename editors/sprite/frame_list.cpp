#include "sprite/frame_list.h"

#include "common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprite {

FrameList::FrameList() : List(tr("Frames"), tr("Pick a sprite and press N to add it as a frame.")) {
    makeStrip();
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void FrameList::mousePressEvent(QMouseEvent* event) {
    List::mousePressEvent(event);
    m_from = m_to = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
}

void FrameList::mouseMoveEvent(QMouseEvent* event) {
    if (m_from < 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    for (m_to = 0; m_to + 1 < count() && visualItemRect(item(m_to)).right() < event->pos().x();)
        ++m_to;
    scrollToItem(item(m_to));
    viewport()->update();
}

void FrameList::mouseReleaseEvent(QMouseEvent* event) {
    List::mouseReleaseEvent(event);
    const int from = std::exchange(m_from, -1);
    viewport()->update();
    if (from >= 0 && from != m_to)
        emit dragged(from, m_to);
}

void FrameList::paintEvent(QPaintEvent* event) {
    List::paintEvent(event);
    if (m_from < 0 || m_from == m_to)
        return;
    const QRect box = visualItemRect(item(m_to));
    QPainter(viewport())
        .fillRect(m_to < m_from ? box.left() : box.right() - 1, box.top(), 2, box.height(),
                  common::Theme::current().accent);
}

} // namespace sprite
