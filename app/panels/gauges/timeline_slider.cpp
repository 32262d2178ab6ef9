#include "panels/gauges/timeline_slider.h"

#include "common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace panels {
namespace {

using common::grid;
using replay::Tick;

constexpr Tick second = vm::ticksPerSecond;
constexpr Tick shortestView = 2 * second;
constexpr int margin = 3 * grid;

} // namespace

QString clockText(Tick tick, bool withTenths) {
    const QString whole = QStringLiteral("%1:%2").arg(tick / second / 60).arg(tick / second % 60, 2, 10, QChar('0'));
    return withTenths ? QStringLiteral("%1.%2").arg(whole).arg(tick % second * 10 / second) : whole;
}

TimelineSlider::TimelineSlider() {
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to rewind the game.\nShift+drag marks a stretch and loops it.\nThe wheel zooms."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize TimelineSlider::sizeHint() const {
    return {32 * grid, 8 * grid};
}

void TimelineSlider::setTime(replay::TickSpan kept, Tick now) {
    m_kept = kept;
    m_now = now;
    if (m_marks && (m_marks->from < kept.from || m_marks->to > kept.to))
        m_marks.reset();
    if (!m_anchor)
        keepInView(now);
    update();
}

void TimelineSlider::setMarks(std::optional<replay::TickSpan> marks) {
    m_marks = marks;
    update();
}

void TimelineSlider::keepInView(Tick tick) {
    m_viewStart = std::clamp(m_viewStart, tick - m_viewLength, tick);
    m_viewStart = std::max(m_kept.from, std::min(m_viewStart, m_kept.to - m_viewLength));
}

double TimelineSlider::xOf(Tick tick) const {
    return margin + m_indent +
           static_cast<double>(tick - m_viewStart) * (width() - 2 * margin - m_indent) /
               static_cast<double>(m_viewLength);
}

Tick TimelineSlider::tickAt(double x) const {
    const Tick tick = m_viewStart + qRound64((x - margin - m_indent) * static_cast<double>(m_viewLength) /
                                             (width() - 2 * margin - m_indent));
    return std::clamp(tick, m_kept.from, m_kept.to);
}

void TimelineSlider::paintRuler(QPainter& painter, const QRectF& track) const {
    constexpr std::array<Tick, 7> steps{1, 2, 5, 10, 30, 60, 120};
    const auto* const roomy =
        std::ranges::find_if(steps, [&](Tick step) { return xOf(step * second) - xOf(0) >= 12 * grid; });
    const Tick step = second * (roomy == steps.end() ? 300 : *roomy);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(common::Theme::current().faint);
    for (Tick tick = (m_viewStart + step - 1) / step * step; tick <= m_viewStart + m_viewLength; tick += step) {
        const QString text = clockText(tick, false);
        const double length = painter.fontMetrics().horizontalAdvance(text);
        const double left = std::max(track.left(), std::min(xOf(tick) - length / 2, track.right() - length));
        painter.drawText(QPointF(left, track.bottom() + 3.5 * grid), text);
    }
}

void TimelineSlider::paintEvent(QPaintEvent*) {
    const auto theme = common::Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF track(margin, 2 * grid, width() - 2 * margin, 2 * grid);
    const auto fill = [&](Tick from, Tick to, const QColor& colour, double grow) {
        const double left = std::max(xOf(from), track.left());
        const double right = std::min(xOf(to), track.right());
        painter.setBrush(colour);
        if (right > left)
            painter.drawRoundedRect(QRectF(left, track.top() - grow, right - left, track.height() + 2 * grow), 2, 2);
    };
    if (m_marks) {
        QColor band = theme.warning;
        band.setAlpha(96);
        fill(m_marks->from, m_marks->to, band, grid);
    }
    fill(m_viewStart, m_viewStart + m_viewLength, theme.border, 0);
    if (isEnabled()) {
        fill(m_kept.from, m_kept.to, theme.faint, 0);
        fill(m_kept.from, m_now, theme.accent, 0);
        painter.setBrush(hasFocus() ? theme.accent : theme.text);
        painter.drawRoundedRect(QRectF(xOf(m_now) - 2, track.top() - grid, 4, 4 * grid), 2, 2);
    }
    paintRuler(painter, track);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton || event->modifiers() & Qt::ShiftModifier)
        m_anchor = tickAt(event->position().x());
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    const Tick tick = tickAt(event->position().x());
    if (m_anchor) {
        keepInView(tick);
        setMarks(tick == *m_anchor
                     ? std::nullopt
                     : std::optional(replay::TickSpan{std::min(tick, *m_anchor), std::max(tick, *m_anchor)}));
    }
    emit moved(tick);
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_anchor, std::nullopt))
        emit marked();
}

void TimelineSlider::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(1.5, -event->angleDelta().y() / 120.0);
    const Tick length = std::clamp(Tick{qRound64(static_cast<double>(m_viewLength) * factor)}, shortestView,
                                   std::max(firstView, m_kept.to - m_kept.from));
    m_viewStart = m_now - (m_now - m_viewStart) * length / m_viewLength;
    m_viewLength = length;
    keepInView(m_now);
    update();
    emit viewChanged();
}

void TimelineSlider::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: emit stepped(false); break;
    case Qt::Key_Right: emit stepped(true); break;
    case Qt::Key_PageUp: emit moved(m_now - second); break;
    case Qt::Key_PageDown: emit moved(m_now + second); break;
    case Qt::Key_Home: emit moved(m_kept.from); break;
    case Qt::Key_End: emit moved(m_kept.to); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace panels
