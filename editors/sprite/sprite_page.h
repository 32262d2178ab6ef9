#pragma once

#include "canvas/art_page.h"
#include "sprite/pixel_brush.h"

class QComboBox;
class QSpinBox;

namespace canvas {
class FlagBar;
}

namespace sprite {

class AnimationStrip;
class SheetFiles;
class Swatches;
class UsesPanel;

/// The sprite editor.
class SpritePage : public canvas::ArtPage {
    Q_OBJECT

public:
    explicit SpritePage(const canvas::ArtContext& context);

    void openSprite(int number);
    void setColour(int colour);
    void importFile(const QString& path);

signals:
    void showCells(const canvas::Cells& cells);

protected:
    canvas::Brush& brush() override { return m_brush; }
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void copyToClipboard(const canvas::Block& block) override;
    void pasteFromClipboard() override;
    void reveal(const QRect& cells, const document::DataEdit& edit) override;
    void resetBrush() override { setColour(m_brush.colour); }

private:
    void addBrushCommands();
    void addSheetCommands();
    QComboBox* makePatternChoice();
    QComboBox* makePaletteChoice();
    QComboBox* makeSizeChoice();
    void layOutOptions();

    void openBlock();
    void showBlock();
    void toggleFlag(int flag);
    void moveBlock(QPoint corner);
    void paintOnionSkin(QPainter& painter) const;
    void paintGuides(QPainter& painter) const;

    PixelBrush m_brush;
    Swatches* m_swatches;
    canvas::FlagBar* m_flagBar;
    UsesPanel* m_uses;
    AnimationStrip* m_animation;
    SheetFiles* m_files;
    QSpinBox* m_size;
    QLabel* m_title;
};

} // namespace sprite
