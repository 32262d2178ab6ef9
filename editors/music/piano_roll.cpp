#include "music/piano_roll.h"

#include "audio/synth/song.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace music {
namespace {

using audio::Note;
using audio::pitchCount;
using audio::rowCount;
using sound::IndexSpan;

constexpr int leastKeyHeight = 8, mostZoom = 16;
constexpr int usualSpeed = 16;

} // namespace

bool PianoRoll::isTied(const Note& first, const Note& second) {
    using audio::Effect;
    const int parts = audio::part::pitch | audio::part::instrument;
    return first.volume > 0 && second.volume > 0 && (first.pack() & parts) == (second.pack() & parts) &&
           first.effect != Effect::FadeOut && first.effect != Effect::Drop && second.effect != Effect::FadeIn;
}

IndexSpan PianoRoll::noteAround(const audio::Rows& rows, int row) {
    int first = row;
    int last = row;
    while (first > 0 && isTied(rows[first - 1], rows[first]))
        --first;
    while (last + 1 < rowCount && isTied(rows[last], rows[last + 1]))
        ++last;
    return IndexSpan::between(first, last);
}

PianoRoll::PianoRoll(sound::SoundContext& context) : NoteView(context, Qt::Horizontal) {
    setObjectName("pianoRoll");
    setAccessibleName(tr("Piano roll"));
    setToolTip(tr("Drag to draw a note in the current channel. Drag a note to move it, or its end to stretch it.\n"
                  "The right button erases. Shift-drag selects rows. Ctrl snaps to the scale.") +
               '\n' + tr("Drag at the bottom to set volumes. Ctrl+wheel zooms; with Shift too, the keys."));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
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

int PianoRoll::timeWidth() const {
    return std::max(viewport()->width() - keysWidth, 1) * m_timeZoom;
}

int PianoRoll::notesHeight() const {
    return viewport()->height() - volumesHeight;
}

int PianoRoll::xOf(int tick) const {
    return keysWidth + static_cast<int>(int64_t{std::min(tick, ticks())} * timeWidth() / ticks()) -
           horizontalScrollBar()->value();
}

int PianoRoll::stepAt(int lane, int x) const {
    const int64_t along = x - keysWidth + horizontalScrollBar()->value();
    return std::clamp(static_cast<int>(along * ticks() / timeWidth()), 0, ticks() - 1) / speedOf(lane);
}

int PianoRoll::keyHeight() const {
    return std::max(notesHeight() / pitchCount, leastKeyHeight) + 2 * m_keyZoom;
}

QRect PianoRoll::noteRect(int lane, int step, int pitch) const {
    const int speed = speedOf(lane);
    return {xOf(step * speed), (pitchCount - 1 - pitch) * keyHeight() - verticalScrollBar()->value(),
            std::max(xOf((step + 1) * speed) - xOf(step * speed), 1), keyHeight()};
}

QRect PianoRoll::volumeRect(int lane, int step, int volume) const {
    const QRect note = noteRect(lane, step, 0);
    const int length = volume * (volumesHeight - 6) / audio::maxVolume;
    return {note.left(), viewport()->height() - length, note.width(), length};
}

PianoRoll::Spot PianoRoll::volumeAt(int lane, QPoint point) const {
    const int volume = qRound((viewport()->height() - point.y()) * audio::maxVolume / (volumesHeight - 6.0));
    // A note without volume would be gone.
    return {spotAt(lane, point).row, std::clamp(volume, 1, audio::maxVolume)};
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
    setRanges();
}

void PianoRoll::setRanges() {
    verticalScrollBar()->setRange(0, std::max(pitchCount * keyHeight() - notesHeight(), 0));
    verticalScrollBar()->setSingleStep(keyHeight());
    verticalScrollBar()->setPageStep(notesHeight());
    horizontalScrollBar()->setRange(0, timeWidth() - timeWidth() / m_timeZoom);
    horizontalScrollBar()->setSingleStep(timeWidth() / rowCount);
    horizontalScrollBar()->setPageStep(timeWidth() / m_timeZoom);
}

void PianoRoll::zoom(int steps) {
    const sound::Cell cell = context().cursor.cell();
    zoomAbout(steps, Qt::Horizontal,
              {std::clamp(noteRect(cell.lane, cell.row, 0).left(), keysWidth, std::max(viewport()->width(), keysWidth)),
               notesHeight() / 2});
}

void PianoRoll::zoomAbout(int steps, Qt::Orientation orientation, QPoint point) {
    const double along = (point.x() - keysWidth + horizontalScrollBar()->value()) / static_cast<double>(timeWidth());
    const double key = (point.y() + verticalScrollBar()->value()) / static_cast<double>(keyHeight());
    if (orientation == Qt::Horizontal)
        m_timeZoom =
            std::clamp(m_timeZoom + steps * (std::min(m_timeZoom, m_timeZoom + steps) >= 4 ? 2 : 1), 1, mostZoom);
    else
        m_keyZoom = std::clamp(m_keyZoom + steps, 0, mostZoom / 2);
    setRanges();
    horizontalScrollBar()->setValue(qRound(along * timeWidth()) + keysWidth - point.x());
    verticalScrollBar()->setValue(qRound(key * keyHeight()) - point.y());
    viewport()->update();
}

void PianoRoll::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return NoteView::wheelEvent(event);
    // With Shift, some systems turn the wheel sideways.
    m_wheel += event->angleDelta().x() + event->angleDelta().y();
    zoomAbout(m_wheel / QWheelEvent::DefaultDeltasPerStep,
              event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::Vertical : Qt::Horizontal,
              event->position().toPoint());
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void PianoRoll::revealTick(int tick) {
    if (const int x = xOf(tick); !m_drag && (x < keysWidth || x >= viewport()->width()))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - keysWidth);
}

void PianoRoll::revealPlayhead() {
    if (const audio::Preview::Place& place = context().playback.place(); place.pattern == context().model.pattern())
        revealTick(place.patternTick);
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
    if (notes.top() < 0 || notes.bottom() >= notesHeight())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + notes.center().y() - notesHeight() / 2);
}

void PianoRoll::revealCursor() {
    const sound::Cell cell = context().cursor.cell();
    const audio::Rows rows = context().notes.rows(cell.lane);
    revealTick(cell.row * speedOf(cell.lane));
    // After a note is typed, the cursor has gone on.
    const Note note =
        rows[cell.row].volume > 0 ? rows[cell.row] : rows[std::max(cell.row - context().model.brush().step, 0)];
    const QRect area = noteRect(0, 0, note.pitch);
    if (!m_drag && note.volume > 0 && hasFocus()) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(area.top(), 0) +
                                      std::max(area.bottom() + 1 - notesHeight(), 0));
    }
}

void PianoRoll::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool isOnVolumes = point.y() >= notesHeight();
    const auto hit = selects || isOnVolumes ? std::nullopt : laneUnder(point);
    const int lane = hit.value_or(context().cursor.cell().lane);
    const Spot spot = isOnVolumes ? volumeAt(lane, point) : spotAt(lane, point);
    if (point.x() < keysWidth) {
        if (!isOnVolumes)
            context().playback.playAlone(context().notes.brushed(spot.pitch));
        return;
    }
    if (rowOf(lane, stepAt(lane, point.x())) >= rowCount)
        return;
    m_drag = Drag{Tool::Draw, lane, context().model.newGesture(), spot, spot, context().notes.rows(lane)};
    if (isOnVolumes && !selects) {
        m_drag->tool = Tool::Volume;
    } else if (selects || event->button() == Qt::RightButton) {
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
        const auto lane = point.x() < keysWidth || point.y() >= notesHeight() ? std::nullopt : laneUnder(point);
        viewport()->setCursor(!lane ? Qt::ArrowCursor : isOnEnd(*lane, point) ? Qt::SizeHorCursor : Qt::SizeAllCursor);
    } else if (const Spot spot =
                   m_drag->tool == Tool::Volume ? volumeAt(m_drag->lane, point) : spotAt(m_drag->lane, point);
               spot != m_drag->last) {
        dragTo(spot, event->modifiers());
    }
}

void PianoRoll::mouseReleaseEvent(QMouseEvent*) {
    m_drag.reset();
}

void PianoRoll::dragTo(Spot spot, Qt::KeyboardModifiers modifiers) {
    const Drag drag = *m_drag;
    const QString step = drag.tool == Tool::Erase    ? tr("Erase Notes")
                         : drag.tool == Tool::Move   ? tr("Move Note")
                         : drag.tool == Tool::Volume ? tr("Change Volume")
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
    if (drag.tool == Tool::Erase || drag.tool == Tool::Volume) {
        const IndexSpan passed = IndexSpan::between(drag.last.row, spot.row);
        for (int row = passed.first; row < passed.end(); ++row) {
            // The row that the pointer has left keeps the volume that it got.
            if (drag.tool == Tool::Volume && rows[row].volume > 0 && (row != drag.last.row || row == spot.row))
                rows[row].volume = spot.pitch;
            else if (drag.tool == Tool::Erase && rows[row].volume > 0 && std::abs(rows[row].pitch - spot.pitch) <= 1)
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
