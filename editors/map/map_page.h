#pragma once

#include "canvas/art_page.h"
#include "map/map_image.h"
#include "map/tile_brush.h"

class QSpinBox;

namespace canvas {
class FlagBar;
}

namespace map {

class StampStrip;
class TerrainDiagram;

/// The map editor.
class MapPage : public canvas::ArtPage {
    Q_OBJECT

public:
    explicit MapPage(const canvas::ArtContext& context);

    /// The map pixel at the top left of the running game's screen; empty while it draws no map.
    void setCamera(const std::optional<QPoint>& camera);
    /// In cells; null if there is none, or it is not shown.
    QRectF camera() const;
    /// Outlines these cells until the next edit or Esc. Asked again, it goes on to the next screen that has some.
    void markCells(const canvas::Cells& cells);
    const canvas::Cells& markedCells() const { return m_marked; }
    /// Takes up those sprites, unless they are part of the brush already.
    void offerSprites(const QRect& sprites);
    void importTmx(const QString& path);
    const MapImage& image();

protected:
    canvas::Brush& brush() override { return m_brush; }
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void copyToClipboard(const canvas::Block& block) override;
    void pasteFromClipboard() override;
    bool openCell(QPoint cell) override;
    void resetBrush() override;

private:
    void addBrushCommands();
    void addOverlayCommands();
    void addFileCommands();
    void layOutOptions();

    void takeFromSheet(const QRect& sprites);
    void showBrush();
    void rememberTerrain(const document::DataEdit& edit);
    void findTerrains();
    void toggleFlag(int flag);
    void showOverlays();
    void paintSharing(QPainter& painter) const;
    void exportTmx();

    TileBrush m_brush;
    /// Since the cart was opened, the latest first.
    std::vector<canvas::Block> m_usedTerrains;
    MapImage m_image;
    QWidget* m_minimap;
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
    canvas::Cells m_marked;
    size_t m_visited = 0;
};

} // namespace map
