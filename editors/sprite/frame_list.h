#pragma once

#include "canvas/widgets.h"

namespace sprite {

/// The frames of an animation in a row, where a drag reorders them.
class FrameList : public canvas::List {
    Q_OBJECT

public:
    FrameList();

signals:
    /// `to` is where it is to end up.
    void dragged(int from, int to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_from = -1, m_to = -1;
};

} // namespace sprite
