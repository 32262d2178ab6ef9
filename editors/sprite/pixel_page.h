#pragma once

#include "canvas/art_page.h"
#include "sprite/pixel_brush.h"

class QComboBox;
class QSpinBox;

namespace sprite {

class Swatches;

/// An editor whose cells are pixels: its brush, and the options for that.
class PixelPage : public canvas::ArtPage {
    Q_OBJECT

public:
    void setColour(int colour);

protected:
    /// Without `swatches` there is only ink, which is colour 1.
    PixelPage(const canvas::ArtContext& context, canvas::Store* store, canvas::SheetPicker* picker, Swatches* swatches);

    /// Opens those pixels. The view keeps its zoom if they are as many as before.
    void openPixels(const QRect& bounds, bool wraps);
    /// Puts the swatches in the column, under that heading.
    void addColours(QBoxLayout* heading);
    Swatches& swatches() const { return *m_swatches; }
    /// The grid, the frame and the mirrors.
    void paintGuides(QPainter& painter) const;

    canvas::Brush& brush() override { return m_brush; }
    void copyToClipboard(const canvas::Block& block) override;
    void resetBrush() override { setColour(m_brush.colour); }

private:
    void addBrushCommands();
    void addColourCommands();
    QComboBox* makePatternChoice();
    void outline(bool withCorners);

    PixelBrush m_brush;
    Swatches* m_swatches;
    QSpinBox* m_size;
};

} // namespace sprite
