#include "history/level_pictures.h"

#include "assets/worlds/level.h"
#include "cart/model/error.h"
#include "cart/model/palette.h"
#include "cart/pictures/pictures.h"
#include "tiled/references.h"

#include <QCoreApplication>

namespace history {
namespace {

using cart::spriteSide;

struct LevelTexts {
    Q_DECLARE_TR_FUNCTIONS(history::PartPicture)
};

std::optional<assets::Level> levelIn(const compare::CartContent& work, const std::string& name) try {
    return assets::Level::read(name, [&](const std::string& path) {
        if (!work.includes.contains(path))
            throw cart::Error(cart::Message::verbatim(path));
        return std::make_shared<const std::string>(work.includes.at(path));
    });
} catch (const cart::Error&) {
    return std::nullopt;
}

QImage imageOf(const assets::Level& level, const cart::Data& data, const QRect& cells) {
    QImage image(cells.size() * spriteSide, QImage::Format_RGB32);
    image.fill(Qt::black);
    for (const assets::LevelLayer& layer : level.layers) {
        for (int at = 0; at < image.width() * image.height(); ++at) {
            const QPoint pixel(at % image.width(), at / image.width());
            const int tile = layer.tiles.at(cells.x() + pixel.x() / spriteSide, cells.y() + pixel.y() / spriteSide);
            if (const int colour = cart::tilePixel(data, tile, pixel.x() % spriteSide, pixel.y() % spriteSide))
                image.setPixel(pixel, 0xff000000 | cart::palette[colour]);
        }
    }
    return image;
}

} // namespace

std::optional<std::array<PartPicture, 2>> levelPictures(const compare::Part& part,
                                                        const std::array<const compare::CartContent*, 2>& works) {
    if (part.kind != compare::Part::Kind::Include || !tiled::isMapName(part.name))
        return std::nullopt;
    const std::optional<assets::Level> one = levelIn(*works[0], part.name);
    const std::optional<assets::Level> other = levelIn(*works[1], part.name);
    if (!one || !other || one->width != other->width || one->height != other->height)
        return std::nullopt;
    std::vector<int> differing;
    for (const assets::LevelLayer& layer : one->layers) {
        const assets::LevelLayer* const twin = other->layer(layer.key);
        for (int at = 0; twin && at < std::ssize(layer.tiles.values); ++at) {
            if (layer.tiles.values[at] != twin->tiles.values[at])
                differing.push_back(at);
        }
    }
    if (differing.empty())
        return std::nullopt;
    const QSize size = QSize(one->width, one->height).boundedTo({compare::screenSide, compare::screenSide});
    const QRect cells({std::clamp(differing[0] % one->width - size.width() / 2, 0, one->width - size.width()),
                       std::clamp(differing[0] / one->width - size.height() / 2, 0, one->height - size.height())},
                      size);
    const QString caption =
        LevelTexts::tr("From cell %1,%2. Cells that differ in the level: %3. Entities are not shown.")
            .arg(cells.x())
            .arg(cells.y())
            .arg(differing.size());
    return std::array{PartPicture{imageOf(*one, works[0]->cart.data, cells), {spriteSide, spriteSide}, caption},
                      PartPicture{imageOf(*other, works[1]->cart.data, cells), {spriteSide, spriteSide}, caption}};
}

} // namespace history
