#include "map/terrain_diagram.h"

#include "canvas/shapes.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "map/tile_brush.h"

#include <QPainter>

namespace map {
namespace {

constexpr int diagramTile = 4 * common::grid, diagramRim = 3;

/// The ground in a tile, which stops short of each side where nothing joins it.
QRegion groundOf(const QRect& tile, QPoint place, int side) {
    if (place.x() >= side) {
        const QPoint hole(place.x() == side ? tile.right() + 1 : tile.left(),
                          place.y() == 0 ? tile.bottom() + 1 : tile.top());
        return QRegion(tile) -
               QRect(hole, QSize()).adjusted(-diagramRim - 1, -diagramRim - 1, diagramRim + 2, diagramRim + 2);
    }
    const auto before = [](int index) { return index % 3 == 0 ? diagramRim : 0; };
    const auto after = [](int index) { return index >= 2 ? -diagramRim : 0; };
    return tile.adjusted(before(place.x()), before(place.y()), after(place.x()), after(place.y()));
}

} // namespace

TerrainDiagram::TerrainDiagram() {
    canvas::described(this, tr("Layout of a terrain"),
                      tr("Pick 3×3 tiles: corners, edges, middle. A fourth row and column are the thin pieces. Two "
                         "more columns start with 2×2 inner corners, around a hole."));
    setFixedSize(6 * (diagramTile + 1), 4 * (diagramTile + 1));
}

void TerrainDiagram::setPicked(QSize size) {
    m_picked = size;
    update();
}

void TerrainDiagram::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    const QSize picked = TileBrush::isTerrain(m_picked) ? m_picked : QSize(3, 3);
    const int side = picked == QSize(5, 3) ? 3 : 4;
    QPainter painter(this);
    for (const QPoint place : canvas::rectangle({0, 0, side + 2, side})) {
        if (place.x() >= side && place.y() >= 2)
            continue;
        const QRect tile(place * (diagramTile + 1), QSize(diagramTile, diagramTile));
        painter.fillRect(tile, theme.stage);
        for (const QRect& part : groundOf(tile, place, side))
            painter.fillRect(part, QRect({}, picked).contains(place) ? theme.accent : theme.faint);
    }
}

} // namespace map
