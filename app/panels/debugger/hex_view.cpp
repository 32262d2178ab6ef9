#include "panels/debugger/hex_view.h"

#include "cart/model/layout.h"
#include "common/glyph_font.h"
#include "common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace debugger {
namespace {

using common::grid;
using console::Memory;

constexpr int perRow = 16;
constexpr int rowHeight = 5 * grid;
constexpr uint8_t fullGlow = 6;

bool holds(debug::AddressRange range, int address) {
    return address >= range.first && address < range.first + range.size;
}

QString digits(int number, int count) {
    return QString::number(number, 16).rightJustified(count, '0');
}

} // namespace

std::vector<Region> memoryRegions() {
    namespace layout = cart::layout;
    namespace reg = console::reg;
    return {{layout::sheet, HexView::tr("Sprites 0–127")},
            {layout::sharedMap, HexView::tr("Sprites 128–255, map rows 32–63")},
            {layout::map, HexView::tr("Map rows 0–31")},
            {layout::flags, HexView::tr("Sprite flags")},
            {layout::music, HexView::tr("Music")},
            {layout::sfx, HexView::tr("Sound effects")},
            {layout::dataSize, HexView::tr("General use")},
            {reg::customFont, HexView::tr("Custom font")},
            {reg::cartData, HexView::tr("Saved data")},
            {reg::drawPalette, HexView::tr("Draw palette")},
            {reg::displayPalette, HexView::tr("Display palette")},
            {reg::clip, HexView::tr("Draw state")},
            {reg::audioEffects, HexView::tr("Hardware state")},
            {reg::secondaryPalette, HexView::tr("Secondary palette")},
            {reg::scanlines, HexView::tr("Scanline modes")},
            {reg::gpio, HexView::tr("GPIO pins")},
            {reg::screen, HexView::tr("Screen")},
            {reg::screen + reg::pageSize, HexView::tr("Upper memory")}};
}

HexView::HexView() : m_glow(Memory::size) {
    setFrameShape(QFrame::NoFrame);
    setFont(common::codeFont(common::codePixelSize - 1));
    setAccessibleName(tr("Memory"));
    setToolTip(tr("Bytes light up as they change. Drag to select some; type two hex digits to write one."));
}

QSize HexView::sizeHint() const {
    return {rectOf(perRow - 1).right() + 6 * grid, 4 * rowHeight};
}

void HexView::setMemory(std::shared_ptr<const Memory> memory) {
    for (int at = 0; at < Memory::size; ++at) {
        const bool hasChanged = memory && m_memory && memory->bytes[at] != m_memory->bytes[at];
        m_glow[at] = hasChanged ? fullGlow : memory ? std::max(m_glow[at] - 1, 0) : 0;
    }
    m_memory = std::move(memory);
    viewport()->update();
}

void HexView::setWatched(std::vector<debug::AddressRange> watched) {
    m_watched = std::move(watched);
    viewport()->update();
}

debug::AddressRange HexView::selection() const {
    return {std::min(m_anchor, m_cursor), std::abs(m_anchor - m_cursor) + 1};
}

int HexView::visibleRows() const {
    return std::max(1, viewport()->height() / rowHeight);
}

void HexView::resizeEvent(QResizeEvent*) {
    verticalScrollBar()->setPageStep(visibleRows());
    verticalScrollBar()->setRange(0, Memory::size / perRow - visibleRows());
}

QRect HexView::rectOf(int address) const {
    const int letter = fontMetrics().horizontalAdvance('0');
    const int column = address % perRow;
    return {3 * grid + 5 * letter + column * (2 * letter + grid + 1) + column / 4 * grid,
            (address / perRow - verticalScrollBar()->value()) * rowHeight, 2 * letter + grid + 1, rowHeight};
}

int HexView::addressAt(QPoint point) const {
    int column = 0;
    while (column < perRow - 1 && point.x() > rectOf(column).right())
        ++column;
    return (verticalScrollBar()->value() + qFloor(static_cast<double>(point.y()) / rowHeight)) * perRow + column;
}

void HexView::paintRow(QPainter& painter, int first) const {
    const auto theme = common::Theme::current();
    const QRect start = rectOf(first);
    painter.setPen(theme.muted);
    painter.drawText(QRect(3 * grid, start.top(), start.left(), rowHeight), Qt::AlignVCenter, digits(first, 4));
    if (const auto region = std::ranges::find(m_regions, first, &Region::first); region != m_regions.end()) {
        const int left = rectOf(first + perRow - 1).right() + 2 * grid;
        const int room = viewport()->width() - left;
        painter.fillRect(0, start.top(), viewport()->width(), first > 0 ? 1 : 0, theme.border);
        if (room > 12 * grid)
            painter.drawText(QRect(left, start.top(), room, rowHeight), Qt::AlignVCenter,
                             fontMetrics().elidedText(region->name, Qt::ElideRight, room));
    }
    for (int address = first; address < first + perRow; ++address) {
        const QRect cell = rectOf(address);
        QColor glow = theme.warning;
        glow.setAlpha(m_glow[address] * 20);
        if (holds(selection(), address))
            painter.fillRect(cell, theme.selection);
        if (m_glow[address] > 0)
            painter.fillRect(cell.adjusted(1, 1, 0, 0), glow);
        if (std::ranges::any_of(m_watched, [address](debug::AddressRange range) { return holds(range, address); }))
            painter.fillRect(cell.adjusted(0, rowHeight - 2, 0, 0), theme.error);
        const int value = m_memory->bytes[address];
        painter.setPen(value || m_glow[address] || address == m_cursor ? theme.text : theme.faint);
        painter.drawText(cell, Qt::AlignCenter,
                         m_digit && address == m_cursor ? digits(*m_digit, 1) + '_' : digits(value, 2));
    }
}

void HexView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    if (!m_memory) {
        painter.setFont(parentWidget()->font());
        painter.setPen(common::Theme::current().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The game's memory appears here while it runs."));
        return;
    }
    const int top = verticalScrollBar()->value();
    for (int row = top; row < std::min(top + visibleRows() + 1, Memory::size / perRow); ++row)
        paintRow(painter, row * perRow);
}

void HexView::moveCursor(int address, bool extends) {
    m_cursor = std::clamp(address, 0, Memory::size - 1);
    m_anchor = extends ? m_anchor : m_cursor;
    m_digit.reset();
    const int row = m_cursor / perRow;
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - visibleRows() + 1, row));
    viewport()->update();
    emit selectionChanged();
}

void HexView::goTo(int address) {
    verticalScrollBar()->setValue(address / perRow);
    moveCursor(address, false);
}

void HexView::mousePressEvent(QMouseEvent* event) {
    moveCursor(addressAt(event->pos()), event->modifiers() & Qt::ShiftModifier);
}

void HexView::mouseMoveEvent(QMouseEvent* event) {
    moveCursor(addressAt(event->pos()), true);
}

void HexView::keyPressEvent(QKeyEvent* event) {
    const int page = visibleRows() * perRow;
    const std::map<int, int> steps{{Qt::Key_Left, -1},     {Qt::Key_Right, 1},      {Qt::Key_Up, -perRow},
                                   {Qt::Key_Down, perRow}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page},
                                   {Qt::Key_Escape, 0}};
    bool isDigit = false;
    const int digit = event->text().toInt(&isDigit, 16);
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        moveCursor(m_cursor + step->second, event->modifiers() & Qt::ShiftModifier);
    } else if (isDigit && m_digit) {
        emit poked(m_cursor, *m_digit * 16 + digit);
        moveCursor(m_cursor + 1, false);
    } else if (isDigit && m_memory) {
        m_digit = digit;
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace debugger
