#include "sfx/pitch_graph.h"

#include "audio/synth/song.h"
#include "common/theme.h"
#include "sound/brush_bar.h"
#include "sound/look.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sfx {
namespace {

using audio::Note;
using audio::rowCount;
using common::grid;
using common::Theme;
using sound::faded;
using Band = PitchGraph::Band;

constexpr int gutter = 9 * grid, stripHeight = 5 * grid;

int levelsOf(Band band) {
    return band == Band::Pitch ? audio::pitchCount : band == Band::Volume ? audio::maxVolume + 1 : 1;
}

} // namespace

PitchGraph::PitchGraph(sound::SoundContext& context) : NoteView(context, Qt::Horizontal) {
    setObjectName("pitchGraph");
    setAccessibleName(tr("Pitch graph"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    for (int effect = 0; effect < 8; ++effect)
        m_effectIcons << sound::effectIcon(static_cast<audio::Effect>(effect));
}

QSize PitchGraph::minimumSizeHint() const {
    return {gutter + rowCount * 3 * grid, 44 * grid};
}

QRect PitchGraph::bandRect(Band band) const {
    const int volumes = std::clamp(height() / 48, 5, 12) * levelsOf(Band::Volume);
    const std::array tops{0, stripHeight, height() - stripHeight - volumes, height() - stripHeight, height()};
    const auto at = static_cast<size_t>(band);
    return {gutter, tops[at], width() - gutter - 2 * grid, tops[at + 1] - tops[at]};
}

QRect PitchGraph::cellRect(Band band, int row) const {
    const QRect area = bandRect(band);
    const int left = row * area.width() / rowCount;
    return {area.left() + left, area.top(), (row + 1) * area.width() / rowCount - left, area.height()};
}

QPoint PitchGraph::pointOf(Band band, int row, int value) const {
    const QRect cell = cellRect(band, row);
    return {cell.center().x(), cell.bottom() - (2 * value + 1) * cell.height() / (2 * levelsOf(band))};
}

Band PitchGraph::bandAt(QPoint point) const {
    for (const Band band : {Band::Ruler, Band::Pitch, Band::Volume}) {
        if (point.y() <= bandRect(band).bottom())
            return band;
    }
    return Band::Effect;
}

PitchGraph::Spot PitchGraph::spotAt(Band band, QPoint point) const {
    const QRect area = bandRect(band);
    return {std::clamp((point.x() - area.left()) * rowCount / area.width(), 0, rowCount - 1),
            std::clamp((2 * (area.bottom() - point.y()) + 1) * levelsOf(band) / (2 * area.height()), 0,
                       levelsOf(band) - 1)};
}

QRegion PitchGraph::playhead() const {
    const auto tick = context().playback.tickIn(0);
    const int ticks = rowCount * context().model.bank().sfx(context().model.sfx()).speed();
    if (!tick || *tick >= ticks)
        return {};
    return {gutter + *tick * bandRect(Band::Pitch).width() / ticks, 0, 2, height()};
}

void PitchGraph::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    paintGrid(painter, theme);
    for (int row = 0; row < rowCount; ++row) {
        const QRect cell = cellRect(Band::Pitch, row);
        if (event->rect().left() <= cell.right() && cell.left() <= event->rect().right())
            paintRow(painter, theme, row);
    }
    const audio::Sfx sfx = context().model.bank().sfx(context().model.sfx());
    if (sfx.length() < rowCount)
        painter.fillRect(cellRect(Band::Pitch, sfx.length()).left(), 0, width(), height(), faded(theme.stage, 0.7));
    painter.setFont(font());
    painter.setPen(theme.muted);
    if (std::ranges::none_of(context().notes.rows(0), &Note::volume)) {
        painter.drawText(bandRect(Band::Pitch), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Draw here, play the letter keys like a piano, or choose Start From."));
    }
    if (m_hover && m_hover->first == Band::Pitch) {
        const int pitch = context().notes.brushed(m_hover->second.value, QGuiApplication::keyboardModifiers()).pitch;
        const int y = pointOf(Band::Pitch, 0, pitch).y();
        const QRect label(0, y - 2 * grid, gutter - grid / 2, 4 * grid);
        painter.fillRect(gutter, y, bandRect(Band::Pitch).width(), 1, faded(theme.text, 0.25));
        painter.fillRect(label, theme.selection);
        painter.setPen(theme.text);
        painter.drawText(label, Qt::AlignCenter, sound::pitchName(pitch));
    }
    painter.fillRect(playhead().boundingRect(), theme.text);
}

void PitchGraph::paintGrid(QPainter& painter, const Theme& theme) const {
    painter.fillRect(rect(), theme.base);
    for (int row = 0; row < rowCount; row += 2 * audio::rowsPerBeat) {
        painter.fillRect(cellRect(Band::Pitch, row) | cellRect(Band::Effect, row + audio::rowsPerBeat - 1),
                         theme.currentLine);
    }
    const sound::NoteBrush& brush = context().model.brush();
    const int lineWidth = bandRect(Band::Pitch).width();
    painter.setPen(theme.muted);
    for (int pitch = 0; pitch < audio::pitchCount; ++pitch) {
        const int y = pointOf(Band::Pitch, 0, pitch).y();
        if (brush.snaps && brush.scale.has(pitch))
            painter.fillRect(gutter, y, lineWidth, 1, faded(theme.accent, 0.15));
        if (pitch % audio::octaveSize != 0)
            continue;
        painter.fillRect(gutter, y, lineWidth, 1, theme.border);
        painter.drawText(QRect(0, y - (pitch == 0 ? 3 : 2) * grid, gutter - 2 * grid, 4 * grid),
                         Qt::AlignRight | Qt::AlignVCenter, sound::pitchName(pitch));
    }
    for (const auto& [band, name] : {std::pair(Band::Volume, tr("Vol")), std::pair(Band::Effect, tr("FX"))}) {
        const QRect area = bandRect(band);
        painter.fillRect(0, area.top(), width(), 1, theme.border);
        painter.drawText(QRect(0, area.top(), gutter - 2 * grid, area.height()), Qt::AlignRight | Qt::AlignVCenter,
                         name);
    }
    painter.fillRect(0, height() - 1, width(), 1, theme.border);
}

void PitchGraph::paintRow(QPainter& painter, const Theme& theme, int row) const {
    const audio::Sfx sfx = context().model.bank().sfx(context().model.sfx());
    const sound::Cursor& cursor = context().cursor;
    const QRect ruler = cellRect(Band::Ruler, row);
    if (cursor.hasSelection() && cursor.selection().rows.has(row))
        painter.fillRect(ruler | cellRect(Band::Effect, row), faded(theme.selection, 0.7));
    if (row == cursor.cell().row)
        painter.fillRect(ruler | cellRect(Band::Effect, row), faded(theme.accent, hasFocus() ? 0.16 : 0.07));
    if (row >= sfx.loopStart() && row < sfx.loopEnd())
        painter.fillRect(ruler.adjusted(0, ruler.height() - 3, 0, 0), theme.accent);
    painter.setPen(row == cursor.cell().row ? theme.text : theme.muted);
    if (row % audio::rowsPerBeat == 0 || row == cursor.cell().row)
        painter.drawText(ruler, Qt::AlignCenter, QString::number(row));

    const Note note = sfx.note(row);
    if (note.volume == 0)
        return;
    const QColor colour = sound::instrumentColour(note);
    for (const auto& [band, value] : {std::pair(Band::Pitch, note.pitch), std::pair(Band::Volume, note.volume)}) {
        QRect bar = cellRect(band, row).adjusted(1, 0, -1, 0);
        bar.setTop(pointOf(band, row, value).y() - 1);
        const QColor ink = band == Band::Pitch ? colour : theme.muted;
        painter.fillRect(bar, faded(ink, 0.22));
        bar.setHeight(3);
        painter.fillRect(bar, ink);
    }
    if (note.effect != audio::Effect::None)
        m_effectIcons[static_cast<int>(note.effect)].paint(&painter,
                                                           cellRect(Band::Effect, row).adjusted(2, 2, -2, -2));
}

void PitchGraph::mousePressEvent(QMouseEvent* event) {
    const Band band = bandAt(event->pos());
    const Spot spot = spotAt(band, event->pos());
    m_stroke = Stroke{band, context().model.newGesture(), spot, event->button() == Qt::RightButton};
    if (band == Band::Ruler) {
        context().cursor.moveTo({0, spot.row}, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (band == Band::Pitch && event->button() == Qt::RightButton) {
        m_stroke.reset();
        sound::NoteBrush brush = context().model.brush();
        brush.note = audio::withParts(brush.note, context().notes.rows(0)[spot.row], audio::part::instrument);
        if (context().notes.rows(0)[spot.row].volume > 0)
            context().model.setBrush(brush);
    } else {
        drawTo(spot, event->modifiers());
    }
}

void PitchGraph::mouseMoveEvent(QMouseEvent* event) {
    const Band band = m_stroke ? m_stroke->band : bandAt(event->pos());
    const Spot spot = spotAt(band, event->pos());
    if (std::exchange(m_hover, std::pair(band, spot)) != m_hover)
        viewport()->update();
    if (!m_stroke || spot == m_stroke->last)
        return;
    if (band == Band::Ruler) {
        m_stroke->last = spot;
        context().cursor.moveTo({0, spot.row}, true);
    } else {
        drawTo(spot, event->modifiers());
    }
}

void PitchGraph::mouseReleaseEvent(QMouseEvent*) {
    m_stroke.reset();
}

bool PitchGraph::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hover.reset();
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const Band band = bandAt(help.pos());
        const std::array hints{tr("Drag to select rows."),
                               tr("Drag to draw. Ctrl: snap to the scale. Shift: change only the instrument.\n"
                                  "Right-click: take this note's instrument."),
                               tr("Drag to set volumes. The right button erases notes."),
                               tr("Drag to give notes the chosen effect. The right button takes it away.")};
        const Note note = context().notes.rows(0)[spotAt(band, help.pos()).row];
        QToolTip::showText(help.globalPos(), sound::describe(note) + '\n' + hints[static_cast<size_t>(band)], this);
        return true;
    }
    return NoteView::viewportEvent(event);
}

Note PitchGraph::drawn(Note note, int value, Qt::KeyboardModifiers modifiers) const {
    const Note brushed = context().notes.brushed(value, modifiers);
    if (m_stroke->band == Band::Volume) {
        note.volume = m_stroke->erases ? 0 : value;
        return note;
    }
    const bool onlyInstrument = modifiers.testFlag(Qt::ShiftModifier);
    if (note.volume == 0)
        return m_stroke->band == Band::Pitch && !onlyInstrument ? brushed : note;
    if (m_stroke->band == Band::Effect)
        return audio::withParts(note, m_stroke->erases ? Note() : brushed, audio::part::effect);
    return audio::withParts(note, brushed, audio::part::instrument | (onlyInstrument ? 0 : audio::part::pitch));
}

void PitchGraph::drawTo(Spot to, Qt::KeyboardModifiers modifiers) {
    const Spot from = std::exchange(m_stroke->last, to);
    const auto line = [&](audio::Rows& rows) {
        // A quick stroke passes over rows, and leaves the one that it comes from as it is.
        const int steps = std::max(std::abs(to.row - from.row), 1);
        for (int step = 1; step <= steps; ++step) {
            Note& note = rows[from.row + (to.row - from.row) * step / steps];
            note = drawn(note, from.value + (to.value - from.value) * step / steps, modifiers);
        }
    };
    context().notes.editLane(tr("Draw Notes"), 0, line, m_stroke->gesture);
    context().cursor.moveTo({0, to.row});
    if (!context().playback.isPlaying())
        context().notes.audition(0, to.row);
}

} // namespace sfx
