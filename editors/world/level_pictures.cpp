#include "world/level_pictures.h"

#include "cart/model/palette.h"

#include <QPainter>

namespace world {
namespace {

/// The part of the sheet that an entity or its kind shows.
QRect sourceOf(const EntityKind& kind, std::optional<int> sprite = {}) {
    const QSize size = sprite ? QSize(cart::spriteSide, cart::spriteSide) : QSize(kind.width, kind.height);
    const int number = sprite.value_or(kind.sprite);
    return number == 0
               ? QRect()
               : QRect(canvas::placeOf(number) * cart::spriteSide, size) & canvas::extentOf(canvas::Surface::Sheet);
}

} // namespace

QRect placeOf(const assets::WorldLevel& entry) {
    return {entry.x, entry.y, entry.size().width * cart::spriteSide, entry.size().height * cart::spriteSide};
}

QRectF rectOf(const assets::EntityBox& box) {
    return {box.x, box.y, box.width, box.height};
}

void LevelPictures::begin() {
    m_looks.update(m_context.data(), m_context.colours, 0);
    if (std::exchange(m_sheetRevision, m_looks.revision()) != m_looks.revision())
        m_sheet = m_context.colours.image(cart::sheetBitmap(m_context.data()), false);
    std::erase_if(m_pictures, [](const auto& known) {
        return known.second.level.expired() ? !known.second.isUsed : !known.second.isUsed && known.first.second > 1;
    });
    for (auto& [key, picture] : m_pictures)
        picture.isUsed = false;
}

std::vector<map::TileImage::Layer> LevelPictures::layersOf(const World& world, const Level& level,
                                                           const std::optional<std::string>& bright) {
    std::vector<map::TileImage::Layer> layers;
    for (const std::string& key : world.layers) {
        if (const assets::LevelLayer* const layer = level.layer(key); layer && layer->isVisible)
            layers.push_back({&layer->tiles, qRound(layer->opacity * (bright && key != *bright ? 80 : 255))});
    }
    return layers;
}

int LevelPictures::sideFor(double pixels) {
    return pixels > 5 ? 8 : pixels > 2.5 ? 4 : pixels > 1.25 ? 2 : 1;
}

QColor LevelPictures::colourOf(const std::string& kind) {
    constexpr std::array colours{9, 10, 11, 12, 14, 15};
    return {0xff000000 | cart::palette[colours[qHash(QByteArrayView(kind)) % colours.size()]]};
}

void LevelPictures::draw(QPainter& painter, const World& world, const assets::WorldLevel& entry, const QRectF& place) {
    if (!entry.level)
        return painter.fillRect(place, Qt::black);
    const Level& level = *entry.level;
    const double cell = place.width() / level.width;
    const int side = sideFor(cell * painter.device()->devicePixelRatio());
    Picture& picture = m_pictures.try_emplace({entry.path, side}, Picture{map::TileImage(side)}).first->second;
    if (picture.level.lock() != entry.level || picture.revision != m_looks.revision() ||
        picture.layers != world.layers) {
        picture.image = &picture.tiles.update(m_looks, {level.width, level.height}, layersOf(world, level));
        picture.level = entry.level;
        picture.layers = world.layers;
        picture.revision = m_looks.revision();
    }
    picture.isUsed = true;
    painter.drawImage(place, *picture.image);
    if (side > 2 && level.showsEntities)
        drawEntities(painter, world, level, place.topLeft(), cell / cart::spriteSide);
}

void LevelPictures::drawEntities(QPainter& painter, const World& world, const Level& level, QPointF corner,
                                 double scale) const {
    const QRectF seen = painter.window();
    for (const Entity& entity : level.entities) {
        const QRect source = sourceOf(*world.kind(entity.kind), entity.sprite);
        const QRectF box(corner + rectOf(entity.box).topLeft() * scale,
                         (rectOf(entity.box).size() * scale).expandedTo({4, 4}));
        if (!seen.intersects(box.united({box.topLeft(), QSizeF(source.size()) * scale})))
            continue;
        if (source.size() != rectOf(entity.box).size()) {
            QColor colour = colourOf(entity.kind);
            painter.setPen(colour);
            colour.setAlpha(50);
            painter.setBrush(colour);
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
        if (!source.isEmpty())
            painter.drawImage(QRectF(box.topLeft(), QSizeF(source.size()) * scale), m_sheet, source);
    }
    painter.setBrush(Qt::NoBrush);
}

QImage LevelPictures::imageOf(const EntityKind& kind) const {
    const QRect source = sourceOf(kind);
    if (!source.isEmpty())
        return m_sheet.copy(source);
    QImage box(kind.width, kind.height, QImage::Format_ARGB32_Premultiplied);
    QColor colour = colourOf(kind.name);
    box.fill(Qt::transparent);
    QPainter painter(&box);
    painter.setPen(colour);
    colour.setAlpha(50);
    painter.setBrush(colour);
    painter.drawRect(box.rect().adjusted(0, 0, -1, -1));
    return box;
}

} // namespace world
