#include "world/trails.h"

#include "cart/model/palette.h"

#include <QPainter>

namespace world {

void Trails::setPlay(const Points& points) {
    // What lies further apart is no walk, but a door or a new life.
    constexpr int longestStep = 24;
    constexpr qsizetype mostLines = 1500;
    m_play.clear();
    for (const auto& [level, path] : points) {
        QList<QLine>& lines = m_play[level];
        QPoint last = path.value(0);
        for (const QPoint point : path) {
            const int length = (point - last).manhattanLength();
            if (length < 3)
                continue;
            if (length <= longestStep)
                lines << QLine(last, point);
            last = point;
        }
        lines = lines.last(std::min(lines.size(), mostLines));
    }
    emit changed();
}

void Trails::setPlaytest(Points points) {
    m_playtest = std::move(points);
    m_visited.clear();
    emit changed();
}

std::pair<qsizetype, qsizetype> Trails::countsIn(const std::string& world, const std::string& level) const {
    const uint32_t key = keyOf(world, level);
    return {m_play.contains(key) ? m_play.at(key).size() : 0, m_playtest.contains(key) ? m_playtest.at(key).size() : 0};
}

void Trails::draw(QPainter& painter, const std::string& world, const std::string& level, QSize size,
                  const QRectF& place) const {
    const uint32_t key = keyOf(world, level);
    if (m_playtest.contains(key)) {
        QImage& visited = m_visited[key];
        if (visited.size() != size / grain) {
            visited = QImage(size / grain, QImage::Format_ARGB32_Premultiplied);
            visited.fill(Qt::transparent);
            for (const QPoint point : m_playtest.at(key)) {
                if (const QPoint spot(point.x() / grain, point.y() / grain);
                    point.x() >= 0 && point.y() >= 0 && visited.rect().contains(spot))
                    visited.setPixel(spot, qPremultiply(0x70000000 | cart::palette[11]));
            }
        }
        painter.drawImage(place, visited);
    }
    if (!m_play.contains(key))
        return;
    const double scale = place.width() / size.width();
    // Thin lines side by side are many times as quick as a wide one.
    painter.save();
    painter.setClipRect(place, Qt::IntersectClip);
    for (const QPointF shift :
         scale < 1 ? QList{QPointF()} : QList{QPointF(1, 1), QPointF(1, 0), QPointF(0, 1), QPointF()}) {
        painter.setPen(QPen(QColor(0xff000000 | cart::palette[shift == QPointF(1, 1) ? 0 : 10]), 0));
        painter.setTransform(QTransform(scale, 0, 0, scale, place.x() + shift.x() * (1 + shift.y()),
                                        place.y() + shift.y() * (1 + shift.x())));
        painter.drawLines(m_play.at(key));
    }
    painter.restore();
}

} // namespace world
