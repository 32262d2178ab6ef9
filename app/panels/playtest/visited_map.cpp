#include "panels/playtest/visited_map.h"

#include "cart/model/palette.h"
#include "cart/pictures/pictures.h"
#include "common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace panels {

void VisitedMap::setViews(const cart::Data& art, const std::set<std::pair<int, int>>& views) {
    constexpr int screenCells = cart::layout::side / cart::spriteSide;
    const QRect whole(0, 0, cart::mapWidth, cart::mapHeight);
    m_visited = {};
    for (const auto& [x, y] : views) {
        if (const QRect view = QRect(x, y, screenCells, screenCells) & whole; !view.isEmpty())
            m_visited += view;
    }
    // The lower half may be sprites, and shows only as far as the game has been there.
    const cart::Bitmap tiles = cart::mapTiles(art);
    m_shown = m_visited.boundingRect();
    for (int at = 0; at < cart::mapWidth * cart::firstSharedRow; ++at) {
        if (tiles.values[at] != 0)
            m_shown |= QRect(at % cart::mapWidth, at / cart::mapWidth, 1, 1);
    }
    const cart::Bitmap pixels = cart::pixelsOfTiles(tiles, art);
    QImage indexed(pixels.values.data(), pixels.width, pixels.height, pixels.width, QImage::Format_Indexed8);
    indexed.setColorCount(16);
    for (int colour = 0; colour < 16; ++colour)
        indexed.setColor(colour, 0xff000000 | cart::palette[colour]);
    m_map = indexed.convertToFormat(QImage::Format_RGB32);
    update();
}

void VisitedMap::paintEvent(QPaintEvent*) {
    const auto theme = common::Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    const QRect room = rect().marginsRemoved(QMargins() + 2 * common::grid);
    if (m_visited.isEmpty()) {
        painter.setPen(theme.muted);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The parts of the map that a playtest has had on the screen light up here. In a world, its "
                            "path is drawn over the levels."));
        return;
    }
    const double cell = std::min(static_cast<double>(room.width()) / m_shown.width(),
                                 static_cast<double>(room.height()) / m_shown.height());
    painter.translate(QRectF(room).center());
    painter.scale(cell, cell);
    painter.translate(-QRectF(m_shown).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cell < cart::spriteSide);
    painter.drawImage(QRectF(m_shown), m_map,
                      QRectF(m_shown.topLeft() * cart::spriteSide, m_shown.size() * cart::spriteSide));
    QPainterPath lit;
    lit.addRegion(m_visited);
    lit = lit.simplified();
    QPainterPath unseen;
    unseen.addRect(m_shown);
    QColor veil = theme.base;
    veil.setAlpha(200);
    painter.fillPath(unseen - lit, veil);
    painter.strokePath(lit, QPen(theme.success, 1.5 / cell));
}

} // namespace panels
