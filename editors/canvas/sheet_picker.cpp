#include "canvas/sheet_picker.h"

#include "canvas/shapes.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace canvas {
namespace {

using cart::spritesPerRow;
using common::Theme;

constexpr QRect wholeSheet(0, 0, spritesPerRow, spritesPerRow);
constexpr int mostZoom = 8;

void frameBlock(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setPen(QPen(Qt::black, 1));
    painter.drawRect(box.adjusted(-1.5, -1.5, 1.5, 1.5));
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
}

} // namespace

SheetPicker::SheetPicker(Content content) : m_content(std::move(content)) {
    setAccessibleName(m_content.name);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(cart::layout::side, cart::layout::side);
}

QRect SheetPicker::pickable() const {
    return wholeSheet.adjusted(0, m_content.firstRow, 0, 0);
}

QRect SheetPicker::keptInside(QRect block) const {
    block.setSize(block.size().boundedTo(pickable().size()));
    block.moveTo(clamped(block.topLeft(), pickable().adjusted(0, 0, 1 - block.width(), 1 - block.height())));
    return block;
}

void SheetPicker::setBlock(const QRect& block) {
    m_block = block;
    viewport()->update();
    if (block.isNull() || m_pressed)
        return;
    const QRect box = place(block).toRect();
    const QRect seen = viewport()->rect();
    const auto scroll = [](QScrollBar* bar, int before, int after) {
        bar->setValue(bar->value() + (before < 0 ? before : std::clamp(after, 0, before)));
    };
    scroll(horizontalScrollBar(), box.left(), box.right() - seen.right());
    scroll(verticalScrollBar(), box.top(), box.bottom() - seen.bottom());
}

void SheetPicker::pick(const QRect& block) {
    setBlock(keptInside(block));
    emit picked(m_block);
}

void SheetPicker::step(QPoint way) {
    QRect block = m_block.translated(way.x() * m_block.width(), way.y() * m_block.height());
    if (block.right() > wholeSheet.right())
        block.moveTo(0, block.top() + block.height());
    else if (block.left() < 0)
        block.moveTo((spritesPerRow / block.width() - 1) * block.width(), block.top() - block.height());
    if (m_block.isNull())
        pick({0, 0, 1, 1});
    else if (pickable().contains(block))
        pick(block);
}

void SheetPicker::setMoving(bool moving) {
    m_isMoving = moving;
    viewport()->setCursor(moving ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

bool SheetPicker::cancelDrag() {
    m_destination = {};
    viewport()->update();
    return std::exchange(m_pressed, std::nullopt).has_value();
}

void SheetPicker::setBadges(std::vector<Badge> badges) {
    m_badges = std::move(badges);
    viewport()->update();
}

void SheetPicker::setGrid(bool isShown) {
    m_hasGrid = isShown;
    viewport()->update();
}

double SheetPicker::side() const {
    const int fitting = static_cast<int>(std::min(width(), height()) * devicePixelRatio()) / cart::layout::side;
    return (std::max(fitting, 1) + m_zoom) * cart::spriteSide / devicePixelRatio();
}

QRectF SheetPicker::place(const QRect& sprites) const {
    const int margin = std::max(0, (viewport()->width() - qRound(side() * spritesPerRow)) / 2);
    const QPointF origin(margin - horizontalScrollBar()->value(), -verticalScrollBar()->value());
    return {origin + QPointF(sprites.topLeft()) * side(), QSizeF(sprites.size()) * side()};
}

QPoint SheetPicker::placeAt(QPointF position) const {
    const QPointF exact = (position - place(wholeSheet).topLeft()) / side();
    return clamped({qFloor(exact.x()), qFloor(exact.y())}, pickable());
}

void SheetPicker::zoom(int steps) {
    zoomAbout(steps, place(m_block.isNull() ? wholeSheet : m_block).center());
    setBlock(m_block);
}

void SheetPicker::zoomAbout(int steps, QPointF position) {
    const QPointF sprite = (position - place(wholeSheet).topLeft()) / side();
    m_zoom = std::clamp(m_zoom + steps, 0, mostZoom);
    setRanges();
    horizontalScrollBar()->setValue(qRound(sprite.x() * side() - position.x()));
    verticalScrollBar()->setValue(qRound(sprite.y() * side() - position.y()));
    viewport()->update();
}

void SheetPicker::setRanges() {
    for (const auto& [bar, room] :
         {std::pair(horizontalScrollBar(), viewport()->width()), {verticalScrollBar(), viewport()->height()}}) {
        bar->setRange(0, m_zoom > 0 ? std::max(qRound(side() * spritesPerRow) - room, 0) : 0);
        bar->setPageStep(room);
        bar->setSingleStep(qRound(side()));
    }
}

void SheetPicker::resizeEvent(QResizeEvent*) {
    setRanges();
}

void SheetPicker::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    m_wheel += event->angleDelta().y();
    zoomAbout(m_wheel / QWheelEvent::DefaultDeltasPerStep, event->position());
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

bool SheetPicker::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint at = placeAt(help->pos());
    QStringList lines{m_content.tip(spriteAt(at))};
    if (m_content.rearranges)
        lines << tr("Ctrl+drag moves sprites, and repairs the map.");
    if (const Badge badge = m_badges.empty() ? Badge::None : m_badges[spriteAt(at)]; badge != Badge::None)
        lines << (badge == Badge::Unused ? tr("No use of it was found.") : tr("Another sprite has the same pixels."));
    QToolTip::showText(help->globalPos(), common::plainTip(lines.join('\n')), viewport(), place({at, at}).toRect());
    return true;
}

void SheetPicker::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const QImage sheet = m_content.picture();
    const QRectF all = place(wholeSheet);
    painter.fillRect(viewport()->rect(), Theme::current().window);
    painter.drawImage(all, sheet);
    for (int line = 1; m_hasGrid && line < spritesPerRow; ++line) {
        const QColor colour(128, 128, 128, 90);
        painter.fillRect(QRectF(all.left() + line * side(), all.top(), 1, all.height()), colour);
        painter.fillRect(QRectF(all.left(), all.top() + line * side(), all.width(), 1), colour);
    }
    if (m_content.decorate)
        m_content.decorate(painter, *this);
    drawBadges(painter);
    if (!m_destination.isNull()) {
        painter.drawImage(place(m_destination), sheet, pixelsOf(m_block));
        frameBlock(painter, place(m_destination), Theme::of(Theme::Kind::Dark).accent);
    }
    if (!m_block.isNull())
        frameBlock(painter, place(m_block), Qt::white);
}

void SheetPicker::drawBadges(QPainter& painter) const {
    const Theme theme = Theme::of(Theme::Kind::Dark);
    for (size_t sprite = 0; sprite < m_badges.size(); ++sprite) {
        if (m_badges[sprite] == Badge::None)
            continue;
        const QRectF box = place({placeOf(sprite), QSize(1, 1)}).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.fillRect(box, QColor(0, 0, 0, 110));
        if (m_badges[sprite] == Badge::Unused) {
            painter.setPen(QPen(theme.error, 1.5));
            painter.drawLine(box.bottomLeft(), box.topRight());
        } else {
            painter.setPen(theme.accent);
            painter.drawRect(box);
            painter.drawText(box, Qt::AlignCenter, QStringLiteral("="));
        }
    }
}

void SheetPicker::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    if (event->button() != Qt::LeftButton)
        return;
    m_pressed = placeAt(event->position());
    const bool moves = m_content.rearranges && (m_isMoving || event->modifiers().testFlag(Qt::ControlModifier));
    const QPoint way = *m_pressed - m_block.topLeft();
    const auto beyond = [](int length, int size) { return (length % size + size) % size; };
    if (!moves || !m_block.contains(*m_pressed))
        pick({*m_pressed - QPoint(beyond(way.x(), m_clickSize.width()), beyond(way.y(), m_clickSize.height())),
              m_clickSize});
    m_hasLeftPressed = false;
    if (moves)
        m_destination = m_block;
}

void SheetPicker::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressed)
        return;
    const QPoint at = placeAt(event->position());
    m_hasLeftPressed |= at != *m_pressed;
    if (!m_destination.isNull())
        m_destination = keptInside(m_block.translated(at - *m_pressed));
    else if (m_hasLeftPressed && QRect::span(*m_pressed, at) != m_block)
        pick(QRect::span(*m_pressed, at));
    viewport()->update();
}

void SheetPicker::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_pressed, std::nullopt) && m_hasLeftPressed && m_destination.isNull())
        emit spanned(m_block);
    viewport()->update();
    if (const QRect destination = std::exchange(m_destination, {}); !destination.isNull() && destination != m_block)
        emit dropped(destination.topLeft());
}

void SheetPicker::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    emit doubleClicked();
}

} // namespace canvas
