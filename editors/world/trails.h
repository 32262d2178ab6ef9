#pragma once

#include <QImage>
#include <QObject>

#include <functional>
#include <map>

class QPainter;

namespace world {

/// Where the last play and the last playtest have been. Levels go by the keys that `keyOf` gives them.
class Trails : public QObject {
    Q_OBJECT

public:
    /// In a level's pixels. The points of a playtest are in no order.
    using Points = std::map<uint32_t, QList<QPoint>>;
    /// The playtest's points lie that many pixels apart.
    static constexpr int grain = 4;

    std::function<uint32_t(const std::string& world, const std::string& level)> keyOf = [](auto&, auto&) { return 0U; };

    void setPlay(const Points& points);
    void setPlaytest(Points points);
    /// Those of the play, and of the playtest.
    std::pair<qsizetype, qsizetype> countsIn(const std::string& world, const std::string& level) const;
    /// `place` is that of the whole level, which has that many pixels.
    void draw(QPainter& painter, const std::string& world, const std::string& level, QSize size,
              const QRectF& place) const;

signals:
    void changed();

private:
    std::map<uint32_t, QList<QLine>> m_play;
    Points m_playtest;
    mutable std::map<uint32_t, QImage> m_visited;
};

} // namespace world
