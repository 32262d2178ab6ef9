#include "audio/synth/song.h"
#include "common/theme.h"
#include "music/piano_roll.h"
#include "sound/look.h"

#include <QPaintEvent>
#include <QPainter>

namespace music {

using audio::Note;
using audio::pitchCount;
using audio::rowCount;
using common::grid;
using common::Theme;
using sound::faded;

void PianoRoll::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    QPainter painter(viewport());
    paintGrid(painter, theme);
    const int lanes = context().cursor.laneCount();
    // The cursor's lane comes last, on top.
    for (int step = 1; step <= lanes; ++step)
        paintLane(painter, theme, (context().cursor.cell().lane + step) % lanes, event->rect());
    if (context().model.bank().isEmpty(context().model.pattern())) {
        painter.setFont(font());
        painter.setPen(theme.muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Draw a note, or play the letter keys like a piano."));
    }
    if (event->rect().left() < keysWidth)
        paintKeys(painter, theme);
    paintVolumes(painter, theme);
    painter.fillRect(playhead().boundingRect() & viewport()->rect().adjusted(keysWidth, 0, 0, 0), theme.text);
}

void PianoRoll::paintGrid(QPainter& painter, const Theme& theme) const {
    painter.fillRect(rect(), theme.base);
    const sound::NoteBrush& brush = context().model.brush();
    for (int pitch = 0; pitch < pitchCount; ++pitch) {
        const QRect line(keysWidth, noteRect(0, 0, pitch).top(), width(), keyHeight());
        if (brush.snaps ? brush.scale.has(pitch) : !sound::isBlackKey(pitch))
            painter.fillRect(line, brush.snaps ? faded(theme.accent, 0.08) : theme.currentLine);
        if (pitch % audio::octaveSize == 0)
            painter.fillRect(line.left(), line.bottom(), line.width(), 1, theme.border);
    }
    const sound::Cursor& cursor = context().cursor;
    const int lane = cursor.cell().lane;
    for (int step = 0; step * speedOf(lane) < ticks(); ++step) {
        const QRect note = noteRect(lane, step, 0);
        const QRect column(note.left(), 0, note.width(), height());
        if (rowOf(lane, step) >= rowCount) {
            painter.fillRect(column.adjusted(0, 0, timeWidth(), 0), faded(theme.stage, 0.7));
            break;
        }
        if (cursor.selection().rows.has(step))
            painter.fillRect(column, faded(theme.accent, cursor.hasSelection() ? 0.2 : hasFocus() ? 0.12 : 0.05));
        if (column.width() > grid || step % audio::rowsPerBeat == 0)
            painter.fillRect(column.left(), 0, 1, height(), faded(theme.border, step % audio::rowsPerBeat ? 0.3 : 1));
    }
}

void PianoRoll::paintKeys(QPainter& painter, const Theme& theme) const {
    const bool isDark = theme.kind == Theme::Kind::Dark;
    const QColor white = isDark ? theme.muted : theme.raised;
    const QColor black = isDark ? theme.stage : theme.text;
    QFont small = font();
    small.setPixelSize(9);
    painter.setFont(small);
    painter.setPen(black);
    painter.fillRect(QRect(0, noteRect(0, 0, pitchCount - 1).top(), keysWidth, pitchCount * keyHeight()), white);
    for (int pitch = 0; pitch < pitchCount; ++pitch) {
        const QRect key(0, noteRect(0, 0, pitch).top(), keysWidth, keyHeight());
        if (sound::isBlackKey(pitch)) {
            painter.fillRect(0, key.center().y(), keysWidth, 1, faded(black, 0.3));
            painter.fillRect(key.adjusted(0, 0, -4 * grid, 0), black);
        } else if (pitch == 0 || !sound::isBlackKey(pitch - 1)) {
            painter.fillRect(0, key.bottom(), keysWidth, 1, faded(black, 0.3));
        }
        if (pitch % audio::octaveSize == 0)
            painter.drawText(key.adjusted(0, -grid, -2, 1), Qt::AlignRight | Qt::AlignBottom, sound::pitchName(pitch));
    }
}

void PianoRoll::paintLane(QPainter& painter, const Theme& theme, int lane, const QRect& dirty) const {
    const audio::Rows rows = context().notes.rows(lane);
    const bool isCurrent = lane == context().cursor.cell().lane;
    const double strength = !context().playback.isHeard(lane) ? 0.2 : isCurrent ? 1 : 0.7;
    for (int step = std::max(stepAt(lane, dirty.left()) - 1, 0); step <= stepAt(lane, dirty.right() + 1); ++step) {
        const int row = rowOf(lane, step);
        if (row >= rowCount || rows[row].volume == 0)
            continue;
        const Note& note = rows[row];
        QRect area = noteRect(lane, step, note.pitch).adjusted(0, 0, 0, -1);
        if (area.width() > 2 && (row == 0 || !isTied(rows[row - 1], note)))
            area.adjust(1, 0, 0, 0);
        // A loop's later turns are fainter.
        const double opacity = strength * (0.51 + 0.07 * note.volume) * (row == step ? 1 : 0.55);
        painter.fillRect(area, faded(sound::channelColour(lane), opacity));
        if (note.effect != audio::Effect::None && isCurrent && area.width() > 2 * grid)
            painter.fillRect(area.right() - 4, area.center().y(), 2, 2, theme.base);
    }
}

void PianoRoll::paintVolumes(QPainter& painter, const Theme& theme) const {
    const int lane = context().cursor.cell().lane;
    const audio::Rows rows = context().notes.rows(lane);
    painter.fillRect(0, notesHeight(), width(), volumesHeight, theme.base);
    for (int step = stepAt(lane, keysWidth); step <= stepAt(lane, viewport()->width()); ++step) {
        if (const int row = rowOf(lane, step); row < rowCount) {
            const QRect bar = volumeRect(lane, step, rows[row].volume);
            painter.fillRect(bar.adjusted(bar.width() > 2 ? 1 : 0, 0, 0, 0),
                             faded(sound::channelColour(lane), row == step ? 0.8 : 0.4));
        }
    }
    const QRect title(0, notesHeight(), keysWidth, volumesHeight);
    painter.fillRect(title, theme.base);
    painter.fillRect(0, notesHeight(), width(), 1, theme.border);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(theme.muted);
    painter.drawText(title, Qt::AlignCenter, tr("Vol"));
}

} // namespace music
