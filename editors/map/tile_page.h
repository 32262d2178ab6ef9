#pragma once

#include "canvas/art_page.h"
#include "map/tile_brush.h"
#include "map/tile_image.h"

class QSpinBox;

namespace canvas {
class FlagBar;
}

namespace map {

class StampStrip;
class TerrainDiagram;

/// What the map editor and the level editor both are: brushes of tiles, and the grids and marks that lie over those.
class TilePage : public canvas::ArtPage {
    Q_OBJECT

public:
    /// Cells a side of the screen.
    static constexpr int screenCells = cart::layout::side / cart::spriteSide;

    /// The pixel at the top left of the running game's screen; empty while it draws no map, or another.
    void setCamera(const std::optional<QPoint>& camera);
    /// In cells; null if there is none, or it is not shown.
    QRectF camera() const;
    /// Takes up those sprites, unless they are part of the brush already.
    void offerSprites(const QRect& sprites);

signals:
    void overlaysChanged();

protected:
    /// It owns the store.
    TilePage(const canvas::ArtContext& context, canvas::Store* store);

    /// The ways of laying tiles, and then those commands.
    void addOptions(const QStringList& names);
    /// Puts the sheet beside the canvas, and returns it with all that belongs to it.
    QWidget* addSheet();
    QWidget* stampStrip() const;
    const TileLooks& looks();
    void paintGrids(QPainter& painter) const;
    void paintCamera(QPainter& painter) const;
    void showOverlays();
    /// The user has chosen tiles to paint with.
    virtual void brushChosen() { startPainting(); }

    canvas::Brush& brush() override { return m_brush; }
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void copyToClipboard(const canvas::Block& block) override;
    void pasteFromClipboard() override;
    bool openCell(QPoint cell) override;
    void resetBrush() override;

private:
    void addBrushCommands();
    void addOverlayCommands();
    void takeFromSheet(const QRect& sprites);
    void showBrush();
    void rememberTerrain();
    void findTerrains();
    void toggleFlag(int flag);

    TileBrush m_brush;
    /// Since the cart was opened, the latest first.
    std::vector<canvas::Block> m_usedTerrains;
    TileLooks m_looks;
    canvas::FlagBar* m_flagBar;
    StampStrip* m_stamps;
    QLabel* m_brushCaption;
    QLabel* m_help;
    TerrainDiagram* m_diagram;
    QSpinBox* m_density;
    QList<QAction*> m_kinds;
    /// Those that the overlay shows while it is on.
    uint8_t m_flags = 0xff;
    std::optional<QPoint> m_camera;
};

} // namespace map
