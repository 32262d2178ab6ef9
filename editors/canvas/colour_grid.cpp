#include "canvas/colour_grid.h"

#include "cart/model/palette.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace canvas {

ColourGrid::ColourGrid(const QString& name, int columns, QSize cellSize) : m_columns(columns), m_cellSize(cellSize) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QList<ColourGrid::Cell> ColourGrid::consoleColours(int count) {
    QList<Cell> cells;
    for (int index = 0; index < count; ++index) {
        const int number = cart::colourNumber(index);
        cells.append({0xff000000 | cart::palette[index], QString::number(number), tr("Colour %1").arg(number)});
    }
    return cells;
}

void ColourGrid::setCells(const QList<Cell>& cells) {
    if (std::exchange(m_cells, cells).size() != cells.size())
        updateGeometry();
    update();
}

void ColourGrid::setCurrent(int index) {
    m_current = index;
    update();
}

QSize ColourGrid::sizeHint() const {
    return {m_columns * m_cellSize.width(), rows() * m_cellSize.height()};
}

QRect ColourGrid::place(int index) const {
    const int column = index % m_columns;
    const int left = column * width() / m_columns;
    return {left, index / m_columns * m_cellSize.height(), (column + 1) * width() / m_columns - left,
            m_cellSize.height()};
}

int ColourGrid::indexAt(QPoint position) const {
    return std::clamp(position.y() / m_cellSize.height(), 0, rows() - 1) * m_columns +
           std::clamp(position.x() * m_columns / width(), 0, m_columns - 1);
}

bool ColourGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), m_cells.value(index).tip, this, place(index));
    return true;
}

void ColourGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(std::min(m_cellSize.height() - 5, 11));
    painter.setFont(small);
    for (int index = 0; const Cell& cell : std::as_const(m_cells)) {
        const QRectF box = place(index);
        painter.fillRect(box, QColor(cell.rgb));
        painter.setPen(qGray(cell.rgb) > 128 ? Qt::black : Qt::white);
        if (!cell.sign.isEmpty())
            painter.drawText(box.adjusted(3, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, cell.sign);
        if (index++ != m_current)
            continue;
        painter.drawText(box, Qt::AlignCenter, cell.label);
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(2, 2, -2, -2));
        painter.setPen(Qt::black);
        painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ColourGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        emit rightClicked(indexAt(event->pos()));
    else
        emit picked(m_dragged = indexAt(event->pos()), event->modifiers());
}

void ColourGrid::mouseMoveEvent(QMouseEvent* event) {
    const int index = indexAt(event->pos());
    if (event->buttons().testFlag(Qt::LeftButton) && std::exchange(m_dragged, index) != index)
        emit picked(index, event->modifiers());
}

void ColourGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    emit doubleClicked();
}

void ColourGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
        return event->ignore();
    const int index = m_current + std::array{-1, -m_columns, 1, m_columns}[event->key() - Qt::Key_Left];
    if (m_current < 0 || (index >= 0 && index < m_cells.size()))
        emit picked(m_current < 0 ? 0 : index, {});
}

} // namespace canvas
