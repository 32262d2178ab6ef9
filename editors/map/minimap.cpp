#include "map/minimap.h"

#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "map/map_page.h"

#include <QMouseEvent>
#include <QPainter>

namespace map {
namespace {

using namespace canvas;

QRectF onMinimap(const QRectF& cells) {
    return {cells.topLeft() * MapPage::smallSide, cells.size() * MapPage::smallSide};
}

} // namespace

Minimap::Minimap(MapPage& page, const SharedMemory& memory) : m_page(page), m_memory(memory) {
    setObjectName("minimap");
    described(this, tr("Minimap"), tr("The whole map. Click or drag to go there."));
    setFixedSize(extentOf(Surface::Map).size() * MapPage::smallSide);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Minimap::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::of(common::Theme::Kind::Dark);
    QPainter painter(this);
    painter.drawImage(0, 0, m_page.smallImage());
    const SharedMemory::Bands sprites = m_memory.likelySprites();
    for (int band = 0; band < SharedMemory::bandCount; ++band) {
        const int first = band;
        while (band < SharedMemory::bandCount && sprites[band])
            ++band;
        const QRectF box = onMinimap(QRect(0, cart::firstSharedRow + first * SharedMemory::rowsPerBand, cart::mapWidth,
                                           (band - first) * SharedMemory::rowsPerBand));
        painter.fillRect(box, theme.raised);
        painter.setPen(theme.muted);
        if (box.height() >= fontMetrics().height())
            painter.drawText(box, Qt::AlignCenter, tr("sprites"));
    }
    painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
    painter.drawLine(0, height() / 2, width(), height() / 2);
    for (const QPoint cell : m_page.markedCells())
        painter.fillRect(onMinimap(QRect(cell, cell)), theme.accent);
    frame(painter, m_page.camera(), theme.success);
    frame(painter, m_page.view().visibleCells(), Qt::white);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    m_page.view().centreOn(event->position() / MapPage::smallSide);
}

void Minimap::frame(QPainter& painter, const QRectF& cells, const QColor& colour) const {
    painter.setPen(colour);
    if (const QRect inside = onMinimap(cells).toRect() & rect(); !inside.isEmpty())
        painter.drawRect(QRectF(inside).adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace map
