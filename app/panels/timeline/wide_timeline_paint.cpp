#include "panels/timeline/wide_timeline.h"

#include "common/glyph_text.h"
#include "common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace panels {
namespace {

using common::Theme;

QColor seeThrough(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

void WideTimeline::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!isEnabled()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Run the game, and its pictures, sounds, buttons and CPU appear here over time."));
        return;
    }
    paintLabels(painter);
    const QRect all = laneRect(0, cpuRect().bottom() + 1);
    paintRuler(painter, QRectF(all.left(), 0, all.width(), 0));
    painter.setClipRect(all.adjusted(-2, 0, 2, 0));
    paintPictures(painter);
    paintButtons(painter);
    paintCpu(painter);
    const auto band = [&](replay::Tick from, replay::Tick to) {
        return QRectF(QPointF(xOf(from), picturesRect().top()), QPointF(xOf(to), all.bottom() + 1));
    };
    // What is yet to come is fainter.
    painter.fillRect(band(now(), kept().to), seeThrough(theme.base, 80));
    if (marks())
        painter.fillRect(band(marks()->from, marks()->to), seeThrough(theme.warning, 50));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(band(now(), now()).adjusted(-1, -common::grid, 1, 0), hasFocus() ? theme.accent : theme.text);
    painter.setClipRect(all.adjusted(-2 * common::grid, 0, 2 * common::grid, 0));
    paintMarks(painter);
}

void WideTimeline::paintLabels(QPainter& painter) const {
    // The console's own glyphs look alike at this size.
    constexpr QStringView names = u"←→↑↓OX";
    const auto label = [&](const QRect& lane, const QString& text) {
        painter.drawText(QRect(0, lane.top() - 2, lane.left() - 2 * common::grid, lane.height() + 4),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(Theme::current().muted);
    label(picturesRect(), tr("Picture"));
    label(marksRect(), tr("Events"));
    label(cpuRect(), tr("CPU"));
    small.setPixelSize(std::min(buttonHeight(), 12));
    painter.setFont(small);
    painter.setPen(Theme::current().text);
    for (int button = 0; button < buttonCount; ++button)
        label(buttonRect(button), names[button]);
}

void WideTimeline::paintPictures(QPainter& painter) const {
    const QRect lane = picturesRect();
    const replay::Tick step = thumbnailTicks();
    painter.fillRect(lane, Theme::current().window);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, lane.height() < cart::layout::side);
    for (replay::Tick tick = view().from / step * step; tick < view().to; tick += step) {
        if (const auto found = m_thumbnails.find(tick + step / 2); found != m_thumbnails.end())
            painter.drawImage(QRect(qRound(xOf(tick)), lane.top(), lane.height(), lane.height()), found->second);
    }
}

void WideTimeline::paintMarks(QPainter& painter) const {
    using Kind = replay::TimelineMark::Kind;
    const Theme theme = Theme::current();
    const double y = QRectF(marksRect()).center().y();
    painter.setPen(Qt::NoPen);
    // The rarer kinds lie on top.
    for (const Kind kind : {Kind::Sfx, Kind::Music, Kind::Edit, Kind::Change, Kind::Load, Kind::Error}) {
        const std::array colours{theme.muted, theme.success, theme.text, theme.error, theme.accent, theme.warning};
        painter.setBrush(colours[static_cast<size_t>(kind)]);
        double last = -INT_MAX;
        for (const replay::TimelineMark& mark : m_lanes.marks) {
            const double x = xOf(mark.tick);
            if (mark.kind != kind || std::abs(x - last) < 2 || mark.tick > view().to)
                continue;
            last = x;
            if (kind == Kind::Sfx)
                painter.drawRect(QRectF(x - 0.75, y - 3, 1.5, 6));
            else if (kind == Kind::Music || kind == Kind::Error)
                painter.drawEllipse(QPointF(x, y), kind == Kind::Error ? 5 : 3.5, kind == Kind::Error ? 5 : 3.5);
            else if (kind == Kind::Load)
                painter.drawRect(QRectF(x - 3.5, y - 4.5, 7, 9));
            else
                painter.drawPolygon(QPolygonF{{x - 4.5, y}, {x, y - 5}, {x + 4.5, y}, {x, y + 5}});
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.warning, 1.6, Qt::SolidLine, Qt::RoundCap));
    for (const replay::Timeline::Fork& fork : m_player.progress().oldFutures) {
        const double x = xOf(fork.tick);
        QPainterPath branch({x, y - 6});
        branch.quadTo(x, y + 3, x + 12, y + 3);
        branch.addPolygon(QPolygonF{{x + 8.5, y - 0.5}, {x + 12, y + 3}, {x + 8.5, y + 6.5}});
        painter.drawPath(branch);
    }
}

void WideTimeline::paintButtons(QPainter& painter) const {
    const Theme theme = Theme::current();
    for (int button = 0; button < buttonCount; ++button) {
        const QRect lane = buttonRect(button);
        const auto bar = [&](replay::TickSpan span) {
            return QRectF(xOf(span.from), lane.top() + 1, std::max(1.5, xOf(span.to) - xOf(span.from)),
                          lane.height() - 2);
        };
        painter.fillRect(lane.adjusted(0, 0, 0, -1), theme.window);
        for (const replay::TickSpan& press : pressesOf(button))
            painter.fillRect(bar(press), button < 4 ? theme.accent : theme.success);
        if (m_stroke && m_stroke->button == button)
            painter.fillRect(bar(m_stroke->span()), m_stroke->isDown ? theme.warning : theme.window);
    }
}

void WideTimeline::paintCpu(QPainter& painter) const {
    const Theme theme = Theme::current();
    const QRect lane = cpuRect();
    painter.fillRect(lane, theme.window);
    // Each column has its worst frame. The lane is 100% high.
    std::vector<double> worst(std::max(0, lane.width()));
    for (const replay::FrameRecord& frame : m_lanes.frames) {
        const int last = std::min(static_cast<int>(xOf(frame.end)) - lane.left(), lane.width() - 1);
        for (int x = std::max(0, static_cast<int>(xOf(frame.start())) - lane.left()); x <= last; ++x)
            worst[x] = std::max(worst[x], frame.cost.cpu);
    }
    for (int x = 0; x < lane.width(); ++x) {
        const int height = qCeil(std::min(worst[x], 1.0) * lane.height());
        painter.fillRect(lane.left() + x, lane.bottom() + 1 - height, 1, height,
                         worst[x] > 1 ? theme.error : theme.faint);
    }
}

} // namespace panels
