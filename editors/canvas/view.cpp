#include "canvas/view.h"

#include "canvas/board.h"
#include "canvas/shapes.h"
#include "common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace canvas {
namespace {

using common::grid;
using common::Theme;

constexpr std::array scales{0.25, 0.5, 1., 2., 3., 4., 6., 8., 12., 16., 24., 32., 48., 64., 96., 128., 192., 256.};
constexpr int revealMilliseconds = 700;
constexpr int largestCell = 160;
/// Shapes that end further outside the bounds than this many cells would only be slow.
constexpr int reach = 128;

} // namespace

View::View(const Board& board, int cellPixels, std::function<void(QPainter&)> paintContent)
    : m_board(board), m_cellPixels(cellPixels), m_paintContent(std::move(paintContent)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(40 * grid, 40 * grid);
    m_revealing.setSingleShot(true);
    connect(&m_revealing, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&board, &Board::changed, this, qOverload<>(&QWidget::update));
    connect(this, &View::changed, this, qOverload<>(&QWidget::update));
    showCursor();
}

QPointF View::origin() const {
    const QPointF exact = QRectF(rect()).center() - m_centre * cellSide();
    return QPointF((exact * devicePixelRatio()).toPoint()) / devicePixelRatio();
}

QRectF View::place(const QRectF& cells) const {
    return {origin() + cells.topLeft() * cellSide(), cells.size() * cellSide()};
}

QRectF View::visibleCells() const {
    return {cellAt({}), QSizeF(size()) / cellSide()};
}

QRect View::shownCells() const {
    const double margin = 2 * grid / cellSide() + 0.5;
    return m_fitted.isNull() ? visibleCells().adjusted(margin, margin, -margin, -margin).toRect() : m_fitted;
}

void View::fit(const QRect& cells) {
    const QSizeF room = QSizeF(size().shrunkBy({2 * grid, 2 * grid, 2 * grid, 2 * grid})) * devicePixelRatio();
    const double most = std::min(room.width() / cells.width(), room.height() / cells.height()) / m_cellPixels;
    m_scale = most >= 1 ? std::floor(most) : std::max(most, scales.front());
    // Room to spare goes to more of the board, rather than to the void above and left of it.
    const QRectF bounds = m_board.bounds();
    const QSizeF seen = room / devicePixelRatio() / cellSide();
    const QPointF centre = QRectF(cells).center();
    centreOn({std::max(centre.x(), bounds.left() + std::min(seen.width(), bounds.width()) / 2),
              std::max(centre.y(), bounds.top() + std::min(seen.height(), bounds.height()) / 2)});
    m_fitted = cells;
}

void View::zoom(int steps) {
    const QPointF about = m_pointer ? m_position : QRectF(rect()).center();
    const QPointF cell = cellAt(about);
    for (; steps > 0 && cellSide() < largestCell && m_scale < scales.back(); --steps)
        m_scale = *std::ranges::upper_bound(scales, m_scale);
    // One sprite is never shrunk to a speck.
    const auto canShrink = [this] { return m_scale > scales.front() && place(m_board.bounds()).width() > 8 * grid; };
    for (; steps < 0 && canShrink(); ++steps)
        m_scale = *std::prev(std::ranges::lower_bound(scales, m_scale));
    centreOn(cell + (QRectF(rect()).center() - about) / cellSide());
}

void View::centreOn(QPointF cell) {
    // Some of the board always stays in view.
    const QSizeF slack = (QSizeF(size()) / 2 - QSizeF(8 * grid, 8 * grid)).expandedTo({0, 0}) / cellSide();
    const QRectF room =
        QRectF(m_board.bounds()).adjusted(-slack.width(), -slack.height(), slack.width(), slack.height());
    m_centre = {std::clamp(cell.x(), room.left(), room.right()), std::clamp(cell.y(), room.top(), room.bottom())};
    m_fitted = {};
    followPointer();
}

void View::shift(QPoint way) {
    m_centre += way;
    m_fitted.translate(way);
    followPointer();
}

/// The pointer has not moved, but the cells under it have.
void View::followPointer() {
    if (m_pointer && m_button == Qt::NoButton)
        track(m_position, {});
    emit changed();
}

void View::reveal(const QRect& cells) {
    const QRectF visible = visibleCells();
    if (cells.width() > visible.width() || cells.height() > visible.height())
        fit(cells);
    else if (!visible.contains(cells))
        centreOn(QRectF(cells).center());
    m_revealed = cells;
    m_revealing.start(revealMilliseconds);
    update();
}

void View::setPanning(bool panning) {
    m_isPanTool = panning;
    showCursor();
}

void View::showCursor() {
    setCursor(m_isDragging                   ? Qt::ClosedHandCursor
              : m_isPanTool || m_isSpaceDown ? Qt::OpenHandCursor
                                             : Qt::CrossCursor);
}

void View::drawGrid(QPainter& painter, int step, const QColor& colour) const {
    if (step * cellSide() < 2 * grid)
        return;
    const QRect cells = visibleCells().toAlignedRect() & m_board.bounds();
    const QRectF area = place(cells);
    const double thin = 1 / devicePixelRatio();
    for (int x = (cells.left() / step + 1) * step; x <= cells.right(); x += step)
        painter.fillRect(QRectF(place(QRect(x, 0, 1, 1)).left(), area.top(), thin, area.height()), colour);
    for (int y = (cells.top() / step + 1) * step; y <= cells.bottom(); y += step)
        painter.fillRect(QRectF(area.left(), place(QRect(0, y, 1, 1)).top(), area.width(), thin), colour);
}

void View::drawFrame(QPainter& painter, const QRectF& cells, const QColor& colour, Qt::PenStyle style) const {
    const QRectF frame =
        place(cells).adjusted(-0.5, -0.5, 0.5, 0.5) & QRectF(rect()).adjusted(-grid, -grid, grid, grid);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 200), 1));
    painter.drawRect(style == Qt::SolidLine ? frame.adjusted(-1, -1, 1, 1) : frame);
    painter.setPen(QPen(colour, 1, style));
    painter.drawRect(frame);
}

void View::drawTag(QPainter& painter, QPointF corner, const QString& text, const QColor& colour) const {
    const QRectF box(corner, fontMetrics().size(0, text) + QSize(2 * grid, grid / 2));
    painter.fillRect(box, Theme::current().base);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, text);
}

void View::drawSelection(QPainter& painter) const {
    const Area& area = m_board.selectedArea();
    if (area.box.isNull())
        return;
    if (std::ranges::min(area.mask.values) != 0)
        return drawFrame(painter, area.box, Qt::white, Qt::DashLine);
    const QPointF start = origin();
    const double side = cellSide();
    QList<QRectF> edges;
    for (const QPoint cell : rectangle(area.box.adjusted(0, 0, 1, 1) & visibleCells().toAlignedRect())) {
        const QPointF corner = start + QPointF(cell) * side;
        if (area.contains(cell) != area.contains(cell - QPoint(1, 0)))
            edges << QRectF(corner, QSizeF(1, side));
        if (area.contains(cell) != area.contains(cell - QPoint(0, 1)))
            edges << QRectF(corner, QSizeF(side, 1));
    }
    // A dashed pen would take many times as long.
    const int dashes = std::max(qFloor(side / (2 * grid)), 1);
    for (const QRectF& edge : std::as_const(edges)) {
        const QPointF step = edge.width() > edge.height() ? QPointF(side / dashes, 0) : QPointF(0, side / dashes);
        const QSizeF dash = QSizeF(step.x() / 2, step.y() / 2).expandedTo({1, 1});
        painter.fillRect(edge, Qt::black);
        for (int at = 0; at < dashes; ++at)
            painter.fillRect(QRectF(edge.topLeft() + step * at, dash), Qt::white);
    }
}

void View::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.stage);
    m_paintContent(painter);
    drawSelection(painter);
    if (m_revealing.isActive())
        drawFrame(painter, m_revealed, theme.accent);
}

void View::resizeEvent(QResizeEvent*) {
    if (!m_fitted.isNull())
        fit(QRect(m_fitted));
    emit changed();
}

void View::track(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_position = position;
    const QPointF exact = cellAt(position);
    const QPoint cell =
        clamped(QPoint(qFloor(exact.x()), qFloor(exact.y())), m_board.bounds().adjusted(-reach, -reach, reach, reach));
    if (std::exchange(m_pointer, cell) == cell && !m_isFine)
        return;
    emit moved(cell, modifiers);
    emit changed();
}

void View::mousePressEvent(QMouseEvent* event) {
    // A menu or a dialog may have taken the last release.
    if (m_button == event->button() || !event->buttons().testFlag(m_button))
        release();
    if (m_button != Qt::NoButton)
        return;
    track(event->position(), event->modifiers());
    m_button = event->button();
    m_isDragging = m_button == Qt::MiddleButton || (m_button == Qt::LeftButton && (m_isPanTool || m_isSpaceDown));
    showCursor();
    if (!m_isDragging)
        emit pressed(*m_pointer, m_button, event->modifiers(), event->type() == QEvent::MouseButtonDblClick);
}

void View::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(m_button))
        release();
    if (m_isDragging)
        centreOn(m_centre - (event->position() - m_position) / cellSide());
    track(event->position(), event->modifiers());
}

void View::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button)
        return;
    track(event->position(), event->modifiers());
    release();
}

void View::release() {
    if (std::exchange(m_button, Qt::NoButton) == Qt::NoButton)
        return;
    m_isDragging = false;
    showCursor();
    emit released();
}

void View::wheelEvent(QWheelEvent* event) {
    track(event->position(), event->modifiers());
    // Two fingers on a touchpad pan; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        centreOn(m_centre - QPointF(event->pixelDelta()) / cellSide());
    } else {
        m_wheel += event->angleDelta().y();
        zoom(m_wheel / QWheelEvent::DefaultDeltasPerStep);
        m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    }
    track(event->position(), event->modifiers());
}

void View::keyPressEvent(QKeyEvent* event) {
    followKey(event);
}

void View::keyReleaseEvent(QKeyEvent* event) {
    followKey(event);
}

void View::followKey(QKeyEvent* event) {
    const bool isDown = event->type() == QEvent::KeyPress;
    if (event->key() == Qt::Key_Space) {
        m_isSpaceDown = isDown || event->isAutoRepeat();
        showCursor();
    } else if (m_pointer && (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control)) {
        const auto modifier = event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier;
        emit moved(*m_pointer, event->modifiers().setFlag(modifier, isDown));
    } else {
        event->ignore();
    }
}

void View::focusOutEvent(QFocusEvent*) {
    m_isSpaceDown = false;
    showCursor();
}

void View::leaveEvent(QEvent*) {
    m_pointer.reset();
    emit changed();
}

} // namespace canvas
