#pragma once

#include "console/memory.h"

#include <QWidget>

namespace debugger {

/// The sprite sheet, the map or the palettes, as they are in RAM. A click leads to the byte behind a pixel.
class RamPicture : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Sheet, Map, Palettes };

    explicit RamPicture(Kind kind);

    /// May be null.
    void setMemory(std::shared_ptr<const console::Memory> memory);
    /// One pixel for each of the sheet's or the map's, or for each entry of a palette.
    const QImage& image();

signals:
    void addressChosen(int address);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF imageRect();
    void paintPaletteLabels(QPainter& painter);

    Kind m_kind;
    std::shared_ptr<const console::Memory> m_memory;
    /// Null until it is needed.
    QImage m_image;
};

} // namespace debugger
