#pragma once

#include "panels/gauges/timeline_slider.h"
#include "player/player.h"

#include <QTimer>

namespace panels {

/// The game's past in lanes: pictures, what happened, the buttons as a roll that can be edited, and the CPU.
class WideTimeline : public TimelineSlider {
    Q_OBJECT

public:
    explicit WideTimeline(player::Player& player);

    /// The row of one of the six buttons, from 0.
    QRect buttonRect(int button) const;
    QRect marksRect() const;
    const player::request::ReadLanes::Answer& lanes() const { return m_lanes; }
    const std::map<replay::Tick, QImage>& thumbnails() const { return m_thumbnails; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    static constexpr int buttonCount = 6;

    /// A drag in the roll.
    struct Stroke {
        int button;
        bool isDown;
        replay::Tick anchor, end;

        replay::TickSpan span() const { return {std::min(anchor, end), std::max(anchor, end)}; }
    };

    QRect picturesRect() const;
    QRect cpuRect() const;
    QRect laneRect(int top, int height) const;
    int buttonHeight() const;
    /// The ticks that one thumbnail stands for.
    replay::Tick thumbnailTicks() const;
    std::optional<int> buttonAt(QPoint point) const;
    /// The stretches in view in which it is held.
    std::vector<replay::TickSpan> pressesOf(int button) const;
    const replay::TimelineMark* markAt(QPoint point) const;
    std::optional<replay::Timeline::Fork> forkAt(QPoint point) const;
    QString toolTipAt(QPoint point) const;

    void followGame();
    void schedule();
    void fetch();

    // In wide_timeline_paint.cpp.
    void paintLabels(QPainter& painter) const;
    void paintPictures(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintButtons(QPainter& painter) const;
    void paintCpu(QPainter& painter) const;

    player::Player& m_player;
    player::request::ReadLanes::Answer m_lanes;
    std::map<replay::Tick, QImage> m_thumbnails;
    int m_revision = 0;
    std::optional<Stroke> m_stroke;
    /// The press was on a mark, and does not wind.
    bool m_ownsClick = false;
    QTimer m_fetch;
};

} // namespace panels
