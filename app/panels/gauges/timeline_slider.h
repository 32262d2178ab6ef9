#pragma once

#include "replay/transport.h"

#include <QWidget>

namespace panels {

/// The game's past as a ruler. A drag winds it, a drag with Shift or the right button marks a stretch, and the wheel
/// zooms.
class TimelineSlider : public QWidget {
    Q_OBJECT

public:
    TimelineSlider();

    /// `kept` is the past that there is.
    void setTime(replay::TickSpan kept, replay::Tick now);
    const std::optional<replay::TickSpan>& marks() const { return m_marks; }
    void setMarks(std::optional<replay::TickSpan> marks);
    double xOf(replay::Tick tick) const;
    replay::TickSpan view() const { return {m_viewStart, m_viewStart + m_viewLength}; }

    QSize sizeHint() const override;

signals:
    void moved(replay::Tick tick);
    void stepped(bool forward);
    void viewChanged();
    /// The user has finished marking.
    void marked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Room for labels, before the track.
    void setIndent(int indent) { m_indent = indent; }
    const replay::TickSpan& kept() const { return m_kept; }
    replay::Tick now() const { return m_now; }
    replay::Tick tickAt(double x) const;
    /// Under the track.
    void paintRuler(QPainter& painter, const QRectF& track) const;

private:
    static constexpr replay::Tick firstView = 20 * vm::ticksPerSecond;

    void keepInView(replay::Tick tick);

    int m_indent = 0;
    replay::TickSpan m_kept;
    replay::Tick m_now = 0;
    /// The part of the past that is in view.
    replay::Tick m_viewStart = 0;
    replay::Tick m_viewLength = firstView;
    std::optional<replay::TickSpan> m_marks;
    /// The end of the marks that stays put, while the other is dragged.
    std::optional<replay::Tick> m_anchor;
};

/// Such as 1:05.3.
QString clockText(replay::Tick tick, bool withTenths);

} // namespace panels
