#pragma once

#include "canvas/context.h"
#include "map/tile_image.h"
#include "world/open_world.h"

class QPainter;

namespace world {

/// Draws levels, from pictures that it keeps for as long as they are in use.
class LevelPictures {
public:
    explicit LevelPictures(const canvas::ArtContext& context) : m_context(context) {}

    /// Call before each round of drawing. It forgets the large pictures that the last round did not use.
    void begin();
    /// With its entities, into that place. One that cannot be read is left blank.
    void draw(QPainter& painter, const World& world, const assets::WorldLevel& entry, const QRectF& place);
    /// `corner` is that of the level, and `scale` the size of one of its pixels.
    void drawEntities(QPainter& painter, const World& world, const Level& level, QPointF corner, double scale) const;
    /// A kind that has no sprite is a box.
    QImage imageOf(const EntityKind& kind) const;

    /// Those that are shown, in the world's order. With a `bright` one, the others are dimmed.
    static std::vector<map::TileImage::Layer> layersOf(const World& world, const Level& level,
                                                       const std::optional<std::string>& bright = {});
    /// How many pixels a side a cell's picture needs, if it takes that many of the display's.
    static int sideFor(double pixels);
    /// The same for a kind wherever it is seen.
    static QColor colourOf(const std::string& kind);

private:
    struct Picture {
        map::TileImage tiles;
        /// What it was last made of.
        std::weak_ptr<const Level> level{};
        std::vector<std::string> layers{};
        int revision = -1;
        const QImage* image = nullptr;
        bool isUsed = true;
    };

    const canvas::ArtContext& m_context;
    map::TileLooks m_looks;
    QImage m_sheet;
    int m_sheetRevision = -1;
    /// By path, and pixels a side of a cell.
    std::map<std::pair<std::string, int>, Picture> m_pictures;
};

/// In the world's pixels.
QRect placeOf(const assets::WorldLevel& entry);
QRectF rectOf(const assets::EntityBox& box);

} // namespace world
