#pragma once

#include "debug/profile.h"

#include <QAbstractScrollArea>

namespace profiler {

/// The call tree, each function as wide as its cycles, and under whoever called it.
class FlameGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    FlameGraph();

    /// May be null. The zoom stays.
    void setProfile(std::shared_ptr<const debug::Profile> profile);
    /// In the viewport.
    QRectF rectOf(int node) const;

signals:
    void placeChosen(const debug::Place& place);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// As a share of all cycles.
    struct Box {
        double left = 0;
        double width = 0;
        int depth = 0;
    };

    /// -1 if there is none.
    int nodeAt(QPointF point) const;
    int neighbour(int key) const;
    void choose(int node);
    void zoom(double left, double width);
    void updateScrollBar();

    std::shared_ptr<const debug::Profile> m_profile;
    /// By node.
    std::vector<Box> m_boxes;
    double m_left = 0;
    double m_width = 1;
    int m_current = -1;
    double m_dragX = 0;
};

} // namespace profiler
