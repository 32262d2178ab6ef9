#pragma once

#include "debug/pixel_tracer.h"

#include <QWidget>

namespace profiler {

/// The screen, coloured by how often each pixel was written, with a key to the colours.
class OverdrawView : public QWidget {
    Q_OBJECT

public:
    OverdrawView();

    /// May be null.
    void setOverdraw(const debug::Overdraw* overdraw);
    void setPixel(std::optional<QPoint> pixel);
    QRectF screenRect() const;

signals:
    void picked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QImage m_image;
    double m_meanWrites = 0;
    std::optional<QPoint> m_pixel;
};

} // namespace profiler
