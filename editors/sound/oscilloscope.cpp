#include "sound/oscilloscope.h"

#include "common/theme.h"
#include "sound/look.h"
#include "sound/playback.h"

#include <QPainter>

namespace sound {

namespace {

using common::grid;
using Trace = audio::Preview::Trace;

void paintTrace(QPainter& painter, const QRect& room, const Trace& trace, double fullScale, const QColor& colour) {
    painter.fillRect(room.left(), room.center().y(), room.width(), 1, common::Theme::current().border);
    // Starting at the first rise after the deepest trough holds a steady note still.
    const int shown = trace.size() / 2;
    const auto* start = std::min_element(trace.begin(), trace.begin() + shown / 2);
    start = std::find_if(start, trace.begin() + shown, [](int sample) { return sample > 0; });
    const double scale = std::min(room.height() / 2 - 1, 32 * grid) / fullScale;
    QPolygonF line;
    for (int at = 0; at < shown; ++at)
        line << QPointF(room.left() + at * room.width() / (shown - 1.0), room.center().y() + 0.5 - start[at] * scale);
    // Any other width takes many times as long to draw.
    painter.setPen(QPen(colour, 0));
    painter.drawPolyline(line);
}

} // namespace

Oscilloscope::Oscilloscope(Playback& playback) : m_playback(playback) {
    setAccessibleName(tr("Oscilloscope"));
    setToolTip(tr("The last fortieth of a second that the sound editors played"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(16 * grid);
    connect(&playback, &Playback::advanced, this, qOverload<>(&QWidget::update));
}

QSize Oscilloscope::sizeHint() const {
    return {64 * grid, 40 * grid};
}

void Oscilloscope::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    const audio::Preview::Trace trace = m_playback.preview().trace();
    if (trace == audio::Preview::Trace{} && !m_playback.isPlaying()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Play a sound to see its wave."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_playback.place().pattern == audio::Preview::none)
        return paintTrace(painter, rect(), trace, 24576, theme.success);
    for (int channel = 0; const Trace& own : m_playback.preview().channelTraces()) {
        const QRect room(5 * grid, channel * height() / audio::channelCount, width() - 5 * grid,
                         height() / audio::channelCount);
        paintTrace(painter, room, own, 12288, channelColour(channel));
        painter.drawText(QRect(0, room.top(), room.left(), room.height()), Qt::AlignCenter, QString::number(channel++));
    }
}

} // namespace sound
