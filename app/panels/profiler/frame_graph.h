#pragma once

#include "replay/transport.h"

#include <QWidget>

namespace profiler {

/// Each frame's CPU use as a bar, over Lua's memory. A click picks a frame, a drag a range, and the wheel zooms.
class FrameGraph : public QWidget {
    Q_OBJECT

public:
    FrameGraph();

    /// Moves the view so that it shows `now`, and the end of the past if both fit.
    void setTime(replay::TickSpan kept, replay::Tick now);
    replay::TickSpan view() const { return {m_start, m_start + m_length}; }
    /// Those in view.
    void setFrames(std::vector<replay::FrameRecord> frames);
    void setSelection(std::optional<replay::TickSpan> selection);
    void setPinned(std::optional<replay::TickSpan> pinned);
    double xOf(replay::Tick tick) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// From the start of one frame to the end of the same or a later one.
    void picked(replay::TickSpan span);
    void stepped(bool forward);
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect cpuRect() const;
    QRect memoryRect() const;
    replay::Tick tickAt(double x) const;
    /// A spike within a few pixels wins over the frame right under the pointer. Null if there are no frames.
    const replay::FrameRecord* frameNear(double x) const;
    std::optional<replay::TickSpan> draggedSpan(double x) const;
    void paintBars(QPainter& painter) const;
    void paintMemory(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::vector<replay::FrameRecord> m_frames;
    replay::TickSpan m_kept;
    replay::Tick m_start = 0;
    replay::Tick m_length = 10 * vm::ticksPerSecond;
    std::optional<replay::TickSpan> m_selection, m_pinned;
    /// Where a drag began. The view stands still until it ends.
    std::optional<double> m_pressed;
};

} // namespace profiler
