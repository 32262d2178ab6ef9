#include "music/song_strip.h"

#include "audio/synth/song.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "sound/look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace music {
namespace {

using audio::patternCount;
using audio::PatternMark;
using common::grid;
using common::Theme;
using sound::faded;
using sound::IndexSpan;
using sound::Kind;

constexpr int perLine = patternCount / 2;
constexpr int margin = 2 * grid, labelHeight = 14, numberHeight = 14, channelHeight = 6;
constexpr int cellHeight = numberHeight + audio::channelCount * channelHeight + 2;
constexpr int lineHeight = labelHeight + cellHeight;

} // namespace

SongStrip::SongStrip(sound::SoundContext& context) : m_context(context) {
    setAccessibleName(tr("Song"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(2 * lineHeight + grid);
    setMinimumWidth(perLine * 4 * grid);
    connect(&context.model, &sound::SoundModel::changed, this, qOverload<>(&QWidget::update));
    connect(&context.playback, &sound::Playback::advanced, this, [this] {
        if (const QRect now = playhead(); now != m_playhead)
            update(QRegion(std::exchange(m_playhead, now)) + now);
    });
}

QRect SongStrip::cellRect(int pattern) const {
    const auto edge = [this](int column) { return margin + column * (width() - 2 * margin) / perLine; };
    const int column = pattern % perLine;
    return {edge(column), pattern / perLine * lineHeight + labelHeight, edge(column + 1) - edge(column) - 1,
            cellHeight};
}

int SongStrip::patternAt(QPoint point) const {
    return std::clamp(point.y() / lineHeight, 0, 1) * perLine +
           std::clamp((point.x() - margin) * perLine / (width() - 2 * margin), 0, perLine - 1);
}

QRect SongStrip::playhead() const {
    const audio::Preview::Place& place = m_context.playback.place();
    if (place.pattern == audio::Preview::none)
        return {};
    const QRect cell = cellRect(place.pattern);
    const int ticks = std::max(audio::patternTicks(m_context.model.bank().ram(), place.pattern), place.patternTick + 1);
    return {cell.left() + place.patternTick * (cell.width() - 1) / ticks, cell.top(), 2, cell.height()};
}

QString SongStrip::labelOf(int pattern) const {
    const QString name = m_context.model.name(Kind::Pattern, pattern);
    return !name.isEmpty() || m_context.model.codeUses(Kind::Pattern, pattern).empty()
               ? name
               : QStringLiteral("music(%1)").arg(pattern);
}

QString SongStrip::tipOf(int pattern) const {
    const audio::Bank& bank = m_context.model.bank();
    QStringList channels;
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        const auto sfx = bank.sfxIn(pattern, channel);
        channels << (sfx ? QString::number(*sfx) : QStringLiteral("–"));
    }
    const QString content =
        tr("SFX %1 · %2").arg(channels.join(' '), sound::durationText(audio::patternTicks(bank.ram(), pattern)));
    return QStringList{tr("Pattern %1 %2").arg(pattern).arg(labelOf(pattern)),
                       bank.isEmpty(pattern) ? tr("Empty: the music stops here") : content,
                       tr("Shift-click to select several. Drag to move. Double-click to play.")}
        .join('\n');
}

bool SongStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const int pattern = patternAt(help.pos());
    QToolTip::showText(help.globalPos(), common::plainTip(tipOf(pattern)), this, cellRect(pattern));
    return true;
}

void SongStrip::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        if (!event->region().intersects(cellRect(pattern).adjusted(0, 0, 1, 0)))
            continue;
        paintPattern(painter, theme, pattern);
        paintMarks(painter, theme, pattern);
    }
    paintLabels(painter, theme, event->rect());
    painter.fillRect(playhead(), theme.text);
    if (m_target) {
        const IndexSpan selected = m_context.model.selectedPatterns();
        const bool isLater = *m_target > selected.first;
        const QRect cell = cellRect(isLater ? *m_target + selected.count - 1 : *m_target);
        painter.fillRect((isLater ? cell.right() + 1 : cell.left()) - 2, cell.top() - grid, 3, cell.height() + 2 * grid,
                         theme.accent);
    }
}

void SongStrip::paintPattern(QPainter& painter, const Theme& theme, int pattern) const {
    const audio::Bank& bank = m_context.model.bank();
    const QRect cell = cellRect(pattern);
    const bool isEmpty = bank.isEmpty(pattern);
    const bool isSelected = m_context.model.selectedPatterns().has(pattern);
    painter.fillRect(cell, isSelected ? theme.selection : isEmpty ? faded(theme.stage, 0.35) : theme.stage);
    painter.setPen(isEmpty && !isSelected ? theme.faint : theme.text);
    painter.drawText(QRect(cell.topLeft(), QSize(cell.width(), numberHeight)), Qt::AlignCenter,
                     QString::number(pattern));
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        const QRect lane(cell.left() + 3, cell.top() + numberHeight + channel * channelHeight, cell.width() - 6,
                         channelHeight - 1);
        if (const auto sfx = bank.sfxIn(pattern, channel)) {
            painter.fillRect(lane, faded(sound::channelColour(channel), 0.2));
            sound::paintThumbnail(painter, lane, bank, *sfx, sound::channelColour(channel));
        }
    }
    if (pattern == m_context.model.pattern()) {
        painter.setPen(hasFocus() ? theme.text : theme.accent);
        painter.drawRect(cell.adjusted(0, 0, -1, -1));
    }
}

void SongStrip::paintMarks(QPainter& painter, const Theme& theme, int pattern) const {
    const audio::Bank& bank = m_context.model.bank();
    const QRect cell = cellRect(pattern);
    // Brackets, like the repeat signs of a score.
    for (const auto& [mark, post, arms] : {std::tuple(PatternMark::LoopStart, cell.left(), cell.left()),
                                           std::tuple(PatternMark::LoopBack, cell.right() - 1, cell.right() - 5)}) {
        if (!bank.hasMark(pattern, mark))
            continue;
        painter.fillRect(post, cell.top(), 2, cell.height(), theme.text);
        painter.fillRect(arms, cell.top(), 6, 2, theme.text);
        painter.fillRect(arms, cell.bottom() - 1, 6, 2, theme.text);
    }
    if (bank.hasMark(pattern, PatternMark::Stop))
        painter.fillRect(cell.right() - 2, cell.top(), 3, cell.height(), theme.error);
}

void SongStrip::paintLabels(QPainter& painter, const Theme& theme, const QRect& dirty) const {
    for (int first = 0; first < patternCount; first += perLine) {
        const int top = cellRect(first).top() - labelHeight;
        // From the right, since each label has the room up to the next.
        for (int pattern = first + perLine - 1, end = width();
             pattern >= first && dirty.intersects({0, top, width(), labelHeight}); --pattern) {
            const QString label = labelOf(pattern);
            if (label.isEmpty())
                continue;
            const int left = cellRect(pattern).left();
            const QRect room(left, top, std::exchange(end, left) - left - 2, labelHeight);
            painter.setPen(m_context.model.name(Kind::Pattern, pattern).isEmpty() ? theme.muted : theme.text);
            painter.drawText(room, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(label, Qt::ElideRight, room.width()));
        }
    }
}

void SongStrip::keyPressEvent(QKeyEvent* event) {
    const QMap<int, int> steps{{Qt::Key_Left, -1},
                               {Qt::Key_Right, 1},
                               {Qt::Key_Up, -perLine},
                               {Qt::Key_Down, perLine},
                               {Qt::Key_Home, -patternCount},
                               {Qt::Key_End, patternCount}};
    event->setAccepted(steps.contains(event->key()));
    if (event->isAccepted())
        m_context.model.setPattern(m_context.model.pattern() + steps[event->key()],
                                   event->modifiers() & Qt::ShiftModifier);
}

void SongStrip::mousePressEvent(QMouseEvent* event) {
    const int pattern = patternAt(event->pos());
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    if (extend || !m_context.model.selectedPatterns().has(pattern))
        m_context.model.setPattern(pattern, extend);
    if (!extend && event->button() == Qt::LeftButton)
        m_grabbed = pattern;
}

void SongStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grabbed)
        return;
    const IndexSpan selected = m_context.model.selectedPatterns();
    const int to = std::clamp(selected.first + patternAt(event->pos()) - *m_grabbed, 0, patternCount - selected.count);
    m_target = to == selected.first ? std::nullopt : std::optional(to);
    update();
}

void SongStrip::mouseReleaseEvent(QMouseEvent*) {
    const auto grabbed = std::exchange(m_grabbed, std::nullopt);
    if (const auto target = std::exchange(m_target, std::nullopt))
        m_context.arranger.movePatterns(*target);
    else if (grabbed)
        m_context.model.setPattern(*grabbed);
    update();
}

void SongStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    m_context.model.setPattern(patternAt(event->pos()));
    m_context.playback.stop();
    m_context.playback.toggle();
}

void SongStrip::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event);
    m_context.cursor.setInUse(false);
}

} // namespace music
