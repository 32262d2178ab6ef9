#pragma once

#include <QWidget>

namespace canvas {
class Colours;
}

namespace sprite {

constexpr int colourCount = 16;

/// The 16 colours to paint with. A right click chooses what one is previewed as.
class Swatches : public QWidget {
    Q_OBJECT

public:
    explicit Swatches(canvas::Colours& colours);

    /// -1 for none.
    void setCurrent(int colour);
    QRect place(int colour) const;

signals:
    void picked(int colour);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int colourAt(QPoint position) const;
    void offerColours(int colour);

    canvas::Colours& m_colours;
    int m_current = -1;
};

} // namespace sprite
