#include "sfx/wave_view.h"

#include "common/theme.h"
#include "sound/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace sfx {
namespace {

using audio::waveSize;
using common::grid;

constexpr int levels = 256;

} // namespace

WaveView::WaveView(sound::SoundContext& context) : NoteView(context, Qt::Horizontal) {
    setObjectName("waveView");
    setAccessibleName(tr("Waveform"));
    setToolTip(tr("Draw one cycle of the wave. The letter keys play it."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QRect WaveView::plot() const {
    return rect().adjusted(2 * grid, 2 * grid, -2 * grid, -2 * grid);
}

QPoint WaveView::pointOf(int sample, int value) const {
    return {plot().left() + (2 * sample + 1) * plot().width() / (2 * waveSize),
            plot().center().y() - qRound(value * plot().height() / double{levels})};
}

QPoint WaveView::spotAt(QPoint point) const {
    return {std::clamp((point.x() - plot().left()) * waveSize / plot().width(), 0, waveSize - 1),
            qRound((plot().center().y() - point.y()) * double{levels} / plot().height())};
}

void WaveView::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    QPainter painter(viewport());
    painter.fillRect(rect(), theme.base);
    painter.fillRect(0, plot().center().y(), width(), 1, theme.border);
    const QColor colour = sound::instrumentColour({.custom = true});
    const int barWidth = std::max(plot().width() / waveSize - 2, 1);
    for (int at = 0; at < waveSize; ++at) {
        const QPoint tip = pointOf(at, context().model.bank().sfx(context().model.sfx()).sample(at));
        const int left = tip.x() - barWidth / 2;
        painter.fillRect(QRect(left, tip.y(), barWidth, plot().center().y() - tip.y()).normalized(),
                         sound::faded(colour, 0.22));
        painter.fillRect(left, tip.y() - 1, barWidth, 3, colour);
    }
}

void WaveView::mousePressEvent(QMouseEvent* event) {
    m_gesture = context().model.newGesture();
    m_last = spotAt(event->pos());
    drawTo(m_last);
}

void WaveView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons())
        drawTo(spotAt(event->pos()));
}

void WaveView::drawTo(QPoint to) {
    const QPoint from = std::exchange(m_last, to);
    const auto line = [&](audio::Bank& bank) {
        const int steps = std::max(std::abs(to.x() - from.x()), 1);
        for (int step = 1; step <= steps; ++step) {
            const QPoint spot = from + (to - from) * step / steps;
            bank.setSample(context().model.sfx(), spot.x(), spot.y());
        }
    };
    context().model.edit(tr("Draw Waveform"), line, m_gesture);
    if (!context().playback.isPlaying())
        context().playback.playSfx(context().model.sfx());
}

} // namespace sfx
