#include "sound/tracker.h"

#include "audio/synth/song.h"
#include "common/theme.h"
#include "sound/look.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sound {
namespace {

using audio::Note;
using audio::rowCount;
using common::grid;
using common::Theme;

constexpr int columnCount = 4;
constexpr int leastRowHeight = 4 * grid, mostRowHeight = 7 * grid;
/// Where each field starts and the last one ends, in halves of a character. The row's number comes first.
constexpr std::array<int, fieldCount + 1> edges{8, 13, 16, 20, 24, 28};

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(13);
    return font;
}

} // namespace

Tracker::Tracker(SoundContext& context, Kind kind)
    : NoteView(context, Qt::Vertical), m_kind(kind), m_font(fixedFont()),
      m_unit(QFontMetrics(m_font).horizontalAdvance('0')) {
    setObjectName(kind == Kind::Sfx ? "sfxTracker" : "musicTracker");
    setAccessibleName(tr("Tracker"));
    if (kind == Kind::Sfx)
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize Tracker::minimumSizeHint() const {
    return {columnCount * (edges.back() * m_unit / 2 + grid), 8 * (leastRowHeight + 2)};
}

int Tracker::rowHeight() const {
    return std::clamp(viewport()->height() / rowsPerColumn(), leastRowHeight, mostRowHeight);
}

QRect Tracker::rowRect(int lane, int row) const {
    const int column = m_kind == Kind::Sfx ? row / rowsPerColumn() : lane;
    // By the whole width, so that the columns stay under their headers beside a scroll bar.
    const int left = column * width() / columnCount;
    return {left, row % rowsPerColumn() * rowHeight() - verticalScrollBar()->value(),
            std::min((column + 1) * width() / columnCount, viewport()->width()) - left, rowHeight()};
}

QRect Tracker::fieldRect(const Cell& cell) const {
    const QRect row = rowRect(cell.lane, cell.row);
    const auto field = static_cast<size_t>(cell.field);
    return {QPoint(row.left() + edges[field] * m_unit / 2, row.top()),
            QPoint(row.left() + edges[field + 1] * m_unit / 2 - 1, row.bottom())};
}

Cell Tracker::cellAt(QPoint point) const {
    const int column = std::clamp(point.x() * columnCount / width(), 0, columnCount - 1);
    const int line = std::clamp((point.y() + verticalScrollBar()->value()) / rowHeight(), 0, rowsPerColumn() - 1);
    Cell cell = m_kind == Kind::Sfx ? Cell{0, column * rowsPerColumn() + line} : Cell{column, line};
    for (int field = 0; field < fieldCount; ++field) {
        if (const Cell each{cell.lane, cell.row, static_cast<NoteField>(field)};
            fieldRect(each).left() <= point.x() && point.x() <= fieldRect(each).right())
            cell = each;
    }
    return cell;
}

std::optional<int> Tracker::playedRow(int lane) const {
    const auto sfx = context().cursor.sfxIn(lane);
    const auto tick = context().playback.tickIn(lane);
    const int row = sfx && tick ? *tick / context().model.bank().sfx(*sfx).speed() : rowCount;
    return row < rowCount ? std::optional(row) : std::nullopt;
}

QRegion Tracker::playhead() const {
    QRegion region;
    for (int lane = 0; lane < context().cursor.laneCount(); ++lane) {
        if (const auto row = playedRow(lane))
            region += rowRect(lane, *row);
    }
    return region;
}

void Tracker::revealCursor() {
    const int top = context().cursor.cell().row % rowsPerColumn() * rowHeight();
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(std::max(bar->value(), top + rowHeight() - viewport()->height()), top));
}

void Tracker::revealPlayhead() {
    const audio::Bank& bank = context().model.bank();
    const auto leader = audio::leaderOf(bank.ram(), bank.pattern(context().model.pattern()));
    if (const auto row = m_kind == Kind::Pattern && leader ? playedRow(leader->channel) : std::nullopt)
        verticalScrollBar()->setValue(*row * rowHeight() - viewport()->height() / 2);
}

void Tracker::resizeEvent(QResizeEvent*) {
    verticalScrollBar()->setRange(0, std::max(rowsPerColumn() * rowHeight() - viewport()->height(), 0));
    verticalScrollBar()->setSingleStep(rowHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void Tracker::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.base);
    painter.setFont(m_font);
    for (int lane = 0; lane < context().cursor.laneCount(); ++lane) {
        const audio::Rows rows = context().notes.rows(lane);
        for (int row = 0; row < rowCount; ++row) {
            if (!event->region().intersects(rowRect(lane, row)))
                continue;
            paintBackground(painter, theme, lane, row);
            paintNote(painter, theme, lane, row, rows[row]);
        }
    }
    for (int column = 1; column < columnCount; ++column)
        painter.fillRect(column * width() / columnCount - 1, 0, 1, height(), theme.border);
    const bool hasKeys = hasFocus();
    painter.setPen(hasKeys ? theme.accent : theme.faint);
    painter.setBrush(faded(theme.accent, hasKeys ? 0.2 : 0));
    painter.drawRect(fieldRect(context().cursor.cell()).adjusted(0, 0, -1, -1));
}

void Tracker::paintBackground(QPainter& painter, const Theme& theme, int lane, int row) const {
    const QRect area = rowRect(lane, row);
    const QColor colour = m_kind == Kind::Sfx ? theme.accent : channelColour(lane);
    if (row % audio::rowsPerBeat == 0)
        painter.fillRect(area, theme.currentLine);
    if (playedRow(lane) == row)
        painter.fillRect(area, faded(colour, 0.25));
    const Selection selection = context().cursor.selection();
    if (context().cursor.hasSelection() && selection.lanes.has(lane) && selection.rows.has(row)) {
        for (int field = 0; field < fieldCount; ++field) {
            if (selection.parts & partsOf(static_cast<NoteField>(field)))
                painter.fillRect(fieldRect({lane, row, static_cast<NoteField>(field)}), theme.selection);
        }
    }
    if (const auto index = context().cursor.sfxIn(lane)) {
        const audio::Sfx sfx = context().model.bank().sfx(*index);
        if (row >= sfx.loopStart() && row < sfx.loopEnd())
            painter.fillRect(area.left(), area.top(), 2, area.height(), faded(colour, 0.6));
    }
}

void Tracker::paintNote(QPainter& painter, const Theme& theme, int lane, int row, const Note& note) const {
    const QRect area = rowRect(lane, row);
    const auto sfx = context().cursor.sfxIn(lane);
    const bool isHeard = sfx && row < context().model.bank().sfx(*sfx).length() &&
                         (m_kind == Kind::Sfx || context().playback.isHeard(lane));
    painter.setOpacity(isHeard ? 1 : 0.4);
    painter.setPen(row % audio::rowsPerBeat == 0 ? theme.muted : theme.faint);
    painter.drawText(area.adjusted(m_unit, 0, 0, 0), Qt::AlignVCenter, twoDigits(row));

    const int effect = static_cast<int>(note.effect);
    const std::array<std::pair<QString, QColor>, fieldCount> fields{{
        {noteName(note.pitch).leftJustified(2), theme.text},
        {QString::number(note.pitch / audio::octaveSize), theme.muted},
        {QString::number(note.waveform), instrumentColour(note)},
        {QString::number(note.volume), theme.accent},
        {effect == 0 ? QStringLiteral("·") : QString::number(effect), effect == 0 ? theme.faint : theme.warning},
    }};
    for (int field = 0; field < fieldCount; ++field) {
        const QRect box = fieldRect({lane, row, static_cast<NoteField>(field)});
        painter.setPen(note.volume > 0 ? fields[field].second : theme.faint);
        painter.drawText(box, Qt::AlignCenter, note.volume > 0 ? fields[field].first : QStringLiteral("·"));
        // Colour alone must not tell an sfx from a waveform.
        if (note.volume > 0 && note.custom && static_cast<NoteField>(field) == NoteField::Instrument)
            painter.fillRect(box.left() + grid, box.center().y() + 7, box.width() - 2 * grid, 1, fields[field].second);
    }
    // Spare width shows the shape of the tune.
    const int left = area.left() + (edges.back() + 2) * m_unit / 2;
    const int room = area.left() + width() / columnCount - 6 * grid - left;
    if (note.volume > 0 && room >= 8 * grid) {
        painter.fillRect(
            left + note.pitch * room / audio::pitchCount, area.top() + 1, grid, area.height() - 2,
            faded(m_kind == Kind::Sfx ? instrumentColour(note) : channelColour(lane), 0.3 + 0.1 * note.volume));
    }
    painter.setOpacity(1);
}

bool Tracker::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return NoteView::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const Cell cell = cellAt(help.pos());
    const Note note = context().notes.rows(cell.lane)[cell.row];
    QToolTip::showText(help.globalPos(),
                       note.volume > 0 ? describe(note)
                                       : tr("Note, octave, instrument, volume and effect.\nThe two rows of letters "
                                            "are piano keys; digits fill the other columns."),
                       this, rowRect(cell.lane, cell.row));
    return true;
}

void Tracker::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->pos());
    const Selection selection = context().cursor.selection();
    if (event->button() == Qt::LeftButton || !selection.lanes.has(cell.lane) || !selection.rows.has(cell.row))
        context().cursor.moveTo(cell, event->modifiers().testFlag(Qt::ShiftModifier));
}

void Tracker::mouseMoveEvent(QMouseEvent* event) {
    if (const Cell cell = cellAt(event->pos());
        event->buttons().testFlag(Qt::LeftButton) && cell != context().cursor.cell())
        context().cursor.moveTo(cell, true);
}

void Tracker::mouseDoubleClickEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->pos());
    context().cursor.select({cell.lane, 1}, {cell.row, 1});
    context().notes.audition(cell.lane, cell.row);
}

} // namespace sound
