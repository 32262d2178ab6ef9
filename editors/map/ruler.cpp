#include "map/ruler.h"

#include "canvas/art_page.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"

#include <QPainter>

namespace map {

using common::grid;

Ruler::Ruler(const canvas::ArtPage& page, Qt::Orientation orientation)
    : m_page(page), m_isAcross(orientation == Qt::Horizontal) {
    canvas::described(this, m_isAcross ? tr("Columns of the map") : tr("Rows of the map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    QFont small = font();
    small.setPixelSize(10);
    setFont(small);
    m_isAcross ? setFixedHeight(4 * grid) : setFixedWidth(7 * grid);
    connect(&page.view(), &canvas::View::changed, this, qOverload<>(&QWidget::update));
    connect(page.command("hex"), &QAction::toggled, this, qOverload<>(&QWidget::update));
}

void Ruler::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    const canvas::View& view = m_page.view();
    const QRect cells = view.visibleCells().toAlignedRect() & m_page.board().bounds();
    const auto strip = [&](int cell) {
        const QRectF box = view.place(QRect(cell, cell, 1, 1));
        return m_isAcross ? QRectF(box.left(), 0, box.width(), height()) : QRectF(0, box.top(), width(), box.height());
    };
    QPainter painter(this);
    painter.fillRect(rect(), theme.window);
    if (const std::optional<QPoint> pointer = view.pointer(); pointer && cells.contains(*pointer))
        painter.fillRect(strip(m_isAcross ? pointer->x() : pointer->y()), theme.selection);
    int step = 1;
    while (step * view.cellSide() < 10 * grid)
        step *= 2;
    const auto [first, last] =
        m_isAcross ? std::pair(cells.left(), cells.right()) : std::pair(cells.top(), cells.bottom());
    for (int cell = first / step * step; cell <= last; cell += step) {
        const QRectF box = strip(cell);
        const bool startsScreen = cell % (cart::layout::side / cart::spriteSide) == 0;
        painter.fillRect(QRectF(box.topLeft(), m_isAcross ? QSizeF(1, height()) : QSizeF(width(), 1)),
                         startsScreen ? theme.muted : theme.border);
        painter.setPen(startsScreen ? theme.text : theme.muted);
        painter.drawText(box.topLeft() + QPointF(3, 3 * grid), m_page.number(cell));
    }
}

} // namespace map
