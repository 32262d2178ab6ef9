#include "sound/oscilloscope.h"

#include "common/theme.h"
#include "sound/playback.h"

#include <QPainter>

namespace sound {

using common::grid;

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
    painter.fillRect(0, height() / 2, width(), 1, theme.border);
    // Starting at the first rise after the deepest trough holds a steady note still.
    const int shown = trace.size() / 2;
    const auto* start = std::min_element(trace.begin(), trace.begin() + shown / 2);
    start = std::find_if(start, trace.begin() + shown, [](int sample) { return sample > 0; });
    const double scale = std::min(height() / 2 - grid, 32 * grid) / 24576.0;
    QPolygonF line;
    for (int at = 0; at < shown; ++at)
        line << QPointF(at * width() / (shown - 1.0), height() / 2.0 - start[at] * scale);
    painter.setRenderHint(QPainter::Antialiasing);
    // Any other width takes many times as long to draw.
    painter.setPen(QPen(theme.success, 0));
    painter.drawPolyline(line);
}

} // namespace sound
