#include "music/piano_roll.h"

#include "audio/synth/song.h"
#include "common/theme.h"
#include "sound/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace music {
namespace {

using audio::Note;
using audio::pitchCount;
using audio::rowCount;
using common::grid;
using common::Theme;
using sound::faded;
using sound::IndexSpan;

constexpr int keysWidth = 9 * grid, leastKeyHeight = 8;
constexpr int usualSpeed = 16;

/// Whether the second row carries on the note of the first.
bool isTied(const Note& first, const Note& second) {
    using audio::Effect;
    const int parts = audio::part::pitch | audio::part::instrument;
    return first.volume > 0 && second.volume > 0 && (first.pack() & parts) == (second.pack() & parts) &&
           first.effect != Effect::FadeOut && first.effect != Effect::Drop && second.effect != Effect::FadeIn;
}

IndexSpan noteAround(const audio::Rows& rows, int row) {
    int first = row;
    int last = row;
    while (first > 0 && isTied(rows[first - 1], rows[first]))
        --first;
    while (last + 1 < rowCount && isTied(rows[last], rows[last + 1]))
        ++last;
    return IndexSpan::between(first, last);
}

} // namespace

PianoRoll::PianoRoll(sound::SoundContext& context) : NoteView(context, Qt::Horizontal) {
    setObjectName("pianoRoll");
    setAccessibleName(tr("Piano roll"));
    setToolTip(tr("Drag to draw a note in the current channel. Drag a note to move it, or its end to stretch it.\n"
                  "The right button erases. Shift-drag selects rows. Ctrl snaps to the scale."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&context.model, &sound::SoundModel::selectionChanged, this, [this] {
        if (isVisible() && m_centredPattern != this->context().model.pattern())
            centreNotes();
    });
}

int PianoRoll::ticks() const {
    const int ticks = audio::patternTicks(context().model.bank().ram(), context().model.pattern());
    return ticks > 0 ? ticks : rowCount * usualSpeed;
}

int PianoRoll::speedOf(int lane) const {
    const audio::Bank& bank = context().model.bank();
    const audio::Pattern pattern = bank.pattern(context().model.pattern());
    const auto leader = audio::leaderOf(bank.ram(), pattern);
    return leader ? bank.sfx(pattern.sfx(pattern.plays(lane) ? lane : leader->channel)).speed() : usualSpeed;
}

int PianoRoll::rowOf(int lane, int step) const {
    const auto sfx = context().cursor.sfxIn(lane);
    return sfx ? audio::rowAt(context().model.bank().sfx(*sfx), step * speedOf(lane)) : step;
}

int PianoRoll::xOf(int tick) const {
    return keysWidth + std::min(tick, ticks()) * (viewport()->width() - keysWidth) / ticks();
}

int PianoRoll::stepAt(int lane, int x) const {
    return std::clamp((x - keysWidth) * ticks() / (viewport()->width() - keysWidth), 0, ticks() - 1) / speedOf(lane);
}

int PianoRoll::keyHeight() const {
    return std::max(viewport()->height() / pitchCount, leastKeyHeight);
}

QRect PianoRoll::noteRect(int lane, int step, int pitch) const {
    const int speed = speedOf(lane);
    return {xOf(step * speed), (pitchCount - 1 - pitch) * keyHeight() - verticalScrollBar()->value(),
            std::max(xOf((step + 1) * speed) - xOf(step * speed), 1), keyHeight()};
}

PianoRoll::Spot PianoRoll::spotAt(int lane, QPoint point) const {
    return {std::min(rowOf(lane, stepAt(lane, point.x())), rowCount - 1),
            std::clamp(pitchCount - 1 - (point.y() + verticalScrollBar()->value()) / keyHeight(), 0, pitchCount - 1)};
}

std::optional<int> PianoRoll::laneUnder(QPoint point) const {
    for (int step = 0; step < audio::channelCount; ++step) {
        const int lane = (context().cursor.cell().lane + step) % audio::channelCount;
        const Spot spot = spotAt(lane, point);
        const Note note = context().notes.rows(lane)[spot.row];
        if (note.volume > 0 && note.pitch == spot.pitch && rowOf(lane, stepAt(lane, point.x())) < rowCount)
            return lane;
    }
    return std::nullopt;
}

bool PianoRoll::isOnEnd(int lane, QPoint point) const {
    const Spot spot = spotAt(lane, point);
    const QRect area = noteRect(lane, stepAt(lane, point.x()), spot.pitch);
    return spot.row == noteAround(context().notes.rows(lane), spot.row).last() &&
           point.x() > area.right() - area.width() / 4;
}

QRegion PianoRoll::playhead() const {
    const audio::Preview::Place& place = context().playback.place();
    return place.pattern == context().model.pattern() ? QRegion(xOf(place.patternTick), 0, 2, height()) : QRegion();
}

void PianoRoll::resizeEvent(QResizeEvent*) {
    verticalScrollBar()->setRange(0, std::max(pitchCount * keyHeight() - viewport()->height(), 0));
    verticalScrollBar()->setSingleStep(keyHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void PianoRoll::showEvent(QShowEvent* event) {
    NoteView::showEvent(event);
    centreNotes();
}

void PianoRoll::centreNotes() {
    m_centredPattern = context().model.pattern();
    std::vector<int> pitches;
    for (int lane = 0; lane < context().cursor.laneCount(); ++lane) {
        for (const Note& note : context().notes.rows(lane)) {
            if (note.volume > 0)
                pitches.push_back(note.pitch);
        }
    }
    const auto [low, high] = std::ranges::minmax(pitches.empty() ? std::vector{12, 48} : pitches);
    const QRect notes = noteRect(0, 0, low) | noteRect(0, 0, high);
    if (notes.top() < 0 || notes.bottom() >= viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + notes.center().y() - viewport()->height() / 2);
}

void PianoRoll::revealCursor() {
    const sound::Cell cell = context().cursor.cell();
    const audio::Rows rows = context().notes.rows(cell.lane);
    // After a note is typed, the cursor has gone on.
    const Note note =
        rows[cell.row].volume > 0 ? rows[cell.row] : rows[std::max(cell.row - context().model.brush().step, 0)];
    const QRect area = noteRect(0, 0, note.pitch);
    if (!m_drag && note.volume > 0 && hasFocus()) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(area.top(), 0) +
                                      std::max(area.bottom() + 1 - viewport()->height(), 0));
    }
}

void PianoRoll::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    QPainter painter(viewport());
    paintGrid(painter, theme);
    if (event->rect().left() < keysWidth)
        paintKeys(painter, theme);
    const int lanes = context().cursor.laneCount();
    // The cursor's lane comes last, on top.
    for (int step = 1; step <= lanes; ++step)
        paintLane(painter, theme, (context().cursor.cell().lane + step) % lanes, event->rect());
    if (context().model.bank().isEmpty(context().model.pattern())) {
        painter.setFont(font());
        painter.setPen(theme.muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Draw a note, or play the letter keys like a piano."));
    }
    painter.fillRect(playhead().boundingRect(), theme.text);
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
            painter.fillRect(column.adjusted(0, 0, width(), 0), faded(theme.stage, 0.7));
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

void PianoRoll::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto hit = selects ? std::nullopt : laneUnder(point);
    const int lane = hit.value_or(context().cursor.cell().lane);
    const Spot spot = spotAt(lane, point);
    if (point.x() < keysWidth) {
        context().playback.playAlone(context().notes.brushed(spot.pitch));
        return;
    }
    if (rowOf(lane, stepAt(lane, point.x())) >= rowCount)
        return;
    m_drag = Drag{Tool::Draw, lane, context().model.newGesture(), spot, spot, context().notes.rows(lane)};
    if (selects || event->button() == Qt::RightButton) {
        m_drag->tool = selects ? Tool::Select : Tool::Erase;
    } else if (hit) {
        m_drag->held = noteAround(m_drag->rows, spot.row);
        m_drag->tool = isOnEnd(lane, point) ? Tool::Draw : Tool::Move;
    }
    context().cursor.moveTo({lane, spot.row});
    dragTo(spot, event->modifiers());
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    if (!m_drag) {
        const auto lane = point.x() < keysWidth ? std::nullopt : laneUnder(point);
        viewport()->setCursor(!lane ? Qt::ArrowCursor : isOnEnd(*lane, point) ? Qt::SizeHorCursor : Qt::SizeAllCursor);
    } else if (const Spot spot = spotAt(m_drag->lane, point); spot != m_drag->last) {
        dragTo(spot, event->modifiers());
    }
}

void PianoRoll::mouseReleaseEvent(QMouseEvent*) {
    m_drag.reset();
}

void PianoRoll::dragTo(Spot spot, Qt::KeyboardModifiers modifiers) {
    const Drag drag = *m_drag;
    const QString step = drag.tool == Tool::Erase  ? tr("Erase Notes")
                         : drag.tool == Tool::Move ? tr("Move Note")
                                                   : tr("Draw Note");
    const auto change = [&](audio::Rows& rows) { applyDrag(rows, spot, modifiers); };
    if (drag.tool != Tool::Select && !context().notes.editLane(step, drag.lane, change, drag.gesture)) {
        m_drag.reset();
        return;
    }
    m_drag->last = spot;
    context().cursor.moveTo({drag.lane, spot.row}, drag.tool == Tool::Select);
    const bool isNewPitch = spot == drag.start || spot.pitch != drag.last.pitch;
    if (drag.tool <= Tool::Move && isNewPitch && !context().playback.isPlaying())
        context().notes.audition(drag.lane, spot.row);
}

void PianoRoll::applyDrag(audio::Rows& rows, Spot spot, Qt::KeyboardModifiers modifiers) const {
    const Drag& drag = *m_drag;
    if (drag.tool == Tool::Erase) {
        const IndexSpan passed = IndexSpan::between(drag.last.row, spot.row);
        for (int row = passed.first; row < passed.end(); ++row) {
            if (rows[row].volume > 0 && std::abs(rows[row].pitch - spot.pitch) <= 1)
                rows[row] = {};
        }
        return;
    }
    rows = drag.rows;
    const IndexSpan held = drag.held;
    const Note brushed = context().notes.brushed(spot.pitch, modifiers);
    std::fill_n(rows.begin() + held.first, held.count, Note());
    if (held.count == 0) {
        const IndexSpan drawn = IndexSpan::between(drag.start.row, spot.row);
        std::fill_n(rows.begin() + drawn.first, drawn.count, brushed);
    } else if (drag.tool == Tool::Move) {
        const int first = std::clamp(held.first + spot.row - drag.start.row, 0, rowCount - held.count);
        for (int at = 0; at < held.count; ++at) {
            rows[first + at] = drag.rows[held.first + at];
            rows[first + at].pitch = spot.pitch == drag.start.pitch ? spot.pitch : brushed.pitch;
        }
    } else {
        // Stretched. Its last row, which may fade out, stays its last.
        const int last = std::max(spot.row, held.first);
        Note middle = drag.rows[std::max(held.last() - 1, held.first)];
        middle.effect = isTied(middle, middle) ? middle.effect : audio::Effect::None;
        for (int row = held.first; row < last; ++row)
            rows[row] = row < held.last() ? drag.rows[row] : middle;
        rows[last] = drag.rows[held.last()];
    }
}

} // namespace music
