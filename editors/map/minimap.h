#pragma once

#include "canvas/shared_memory.h"

#include <QWidget>

namespace map {

class MapPage;

/// The whole map, with what is in view. Shared rows that hold sprites are left blank.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(MapPage& page, const canvas::SharedMemory& memory);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    void frame(QPainter& painter, const QRectF& cells, const QColor& colour) const;

    MapPage& m_page;
    const canvas::SharedMemory& m_memory;
};

} // namespace map
