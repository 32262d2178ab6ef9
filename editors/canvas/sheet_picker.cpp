#include "canvas/sheet_picker.h"

#include "canvas/context.h"
#include "canvas/shapes.h"
#include "common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace canvas {
namespace {

using cart::spritesPerRow;
using common::Theme;

constexpr QRect wholeSheet(0, 0, spritesPerRow, spritesPerRow);
constexpr int firstSharedRow = spritesPerRow / 2;

QRect keptInside(QRect block) {
    block.moveTo(clamped(block.topLeft(), wholeSheet.adjusted(0, 0, 1 - block.width(), 1 - block.height())));
    return block;
}

void drawFrame(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setPen(QPen(Qt::black, 1));
    painter.drawRect(box.adjusted(-1.5, -1.5, 1.5, 1.5));
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
}

} // namespace

SheetPicker::SheetPicker(const ArtContext& context, bool rearranges) : m_context(context), m_rearranges(rearranges) {
    setAccessibleName(tr("Sprite sheet"));
    setFixedSize(2 * cart::layout::side, 2 * cart::layout::side);
    context.onArtChanged(this, [this] { update(); });
}

void SheetPicker::setBlock(const QRect& block) {
    m_block = block;
    update();
}

void SheetPicker::pick(const QRect& block) {
    setBlock(keptInside(block));
    emit picked(m_block);
}

void SheetPicker::setClickSize(QSize size) {
    m_clickSize = size;
    pick({m_block.topLeft(), size});
}

void SheetPicker::step(QPoint way) {
    QRect block = m_block.translated(way.x() * m_block.width(), way.y() * m_block.height());
    if (block.right() > wholeSheet.right())
        block.moveTo(0, block.top() + block.height());
    else if (block.left() < 0)
        block.moveTo((spritesPerRow / block.width() - 1) * block.width(), block.top() - block.height());
    if (m_block.isNull())
        pick({0, 0, 1, 1});
    else if (wholeSheet.contains(block))
        pick(block);
}

void SheetPicker::setMoving(bool moving) {
    m_isMoving = moving;
    setCursor(moving ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

bool SheetPicker::cancelDrag() {
    m_destination = {};
    update();
    return std::exchange(m_pressed, std::nullopt).has_value();
}

void SheetPicker::setBadges(std::vector<Badge> badges) {
    m_badges = std::move(badges);
    update();
}

QRectF SheetPicker::place(const QRect& sprites) const {
    const int side = width() / spritesPerRow;
    return {sprites.topLeft() * side, sprites.size() * side};
}

QPoint SheetPicker::placeAt(QPointF position) const {
    const QPointF exact = position * spritesPerRow / width();
    return clamped({qFloor(exact.x()), qFloor(exact.y())}, wholeSheet);
}

bool SheetPicker::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint at = placeAt(help->pos());
    QStringList lines{tr("Sprite %1. Drag to pick several.").arg(spriteAt(at))};
    if (m_rearranges)
        lines << tr("Ctrl+drag moves sprites, and repairs the map.");
    if (const Badge badge = m_badges.empty() ? Badge::None : m_badges[spriteAt(at)]; badge != Badge::None)
        lines << (badge == Badge::Unused ? tr("No use of it was found.") : tr("Another sprite has the same pixels."));
    if (at.y() >= firstSharedRow)
        lines << tr("Below the dashed line, sprites are the same bytes as map rows 32–63.");
    QToolTip::showText(help->globalPos(), lines.join('\n'), this, place({at, at}).toRect());
    return true;
}

void SheetPicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QImage sheet = m_context.colours.sheet(m_context.data());
    painter.drawImage(rect(), sheet);
    drawSharing(painter);
    drawBadges(painter);
    if (!m_destination.isNull()) {
        painter.drawImage(place(m_destination), sheet, pixelsOf(m_block));
        drawFrame(painter, place(m_destination), Theme::of(Theme::Kind::Dark).accent);
    }
    if (!m_block.isNull())
        drawFrame(painter, place(m_block), Qt::white);
}

void SheetPicker::drawSharing(QPainter& painter) const {
    // The sheet is dark in either theme.
    const Theme theme = Theme::of(Theme::Kind::Dark);
    const SharedMemory::Bands bands = m_context.memory.likelyMap();
    const SharedMemory::Bands doubtful = m_context.memory.inDoubt();
    painter.setPen(theme.warning);
    for (int band = 0; band < SharedMemory::bandCount; ++band) {
        if (!bands[band])
            continue;
        const int first = band;
        while (band + 1 < SharedMemory::bandCount && bands[band + 1] && doubtful[band + 1] == doubtful[first])
            ++band;
        const auto mapRow = [](int of) { return cart::firstSharedRow + of * SharedMemory::rowsPerBand; };
        const QRectF box = place({0, firstSharedRow + first, spritesPerRow, band + 1 - first});
        painter.fillRect(box, QColor(0, 0, 0, 170));
        const QString text = doubtful[band] ? tr("Looks like map rows %1–%2") : tr("Map rows %1–%2");
        painter.drawText(box, Qt::AlignCenter, text.arg(mapRow(first)).arg(mapRow(band + 1) - 1));
    }
    const QRectF shared = place({0, firstSharedRow, spritesPerRow, spritesPerRow - firstSharedRow});
    const auto bytes =
        std::span(m_context.data()).subspan(cart::layout::sharedMap, bands.size() * SharedMemory::bandSize);
    if (std::ranges::max(bytes) == 0) {
        painter.setPen(theme.faint);
        painter.drawText(shared, Qt::AlignCenter, tr("Shared with map rows 32–63"));
    }
    painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
    painter.drawLine(shared.topLeft(), shared.topRight());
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
    const bool moves = m_rearranges && (m_isMoving || event->modifiers().testFlag(Qt::ControlModifier));
    if (!moves || !m_block.contains(*m_pressed))
        pick({*m_pressed, m_clickSize});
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
    update();
}

void SheetPicker::mouseReleaseEvent(QMouseEvent*) {
    m_pressed.reset();
    update();
    if (const QRect destination = std::exchange(m_destination, {}); !destination.isNull() && destination != m_block)
        emit dropped(destination.topLeft());
}

void SheetPicker::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    emit doubleClicked();
}

} // namespace canvas
