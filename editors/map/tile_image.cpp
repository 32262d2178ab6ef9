#include "map/tile_image.h"

#include <algorithm>

namespace map {
namespace {

using canvas::Colours;
using cart::spriteSide;

QRgb scaled(QRgb pixel, uint32_t share) {
    return ((pixel & 0xff00ff) * (share + 1) >> 8 & 0xff00ff) | ((pixel >> 8 & 0xff00ff) * (share + 1) & 0xff00ff00);
}

QRgb laidOver(QRgb above, QRgb below) {
    return above + scaled(below, 255 - qAlpha(above));
}

/// Makes each smaller size of the one before.
void addSmaller(QRgb* pixels) {
    for (int side = spriteSide; side > 1; pixels += side * side, side /= 2) {
        for (int at = 0; at < side * side / 4; ++at) {
            const QRgb* const corner = pixels + at / (side / 2) * 2 * side + at % (side / 2) * 2;
            QRgb mean = 0;
            for (const int shift : {0, 8, 16, 24}) {
                const auto part = [&](int offset) { return corner[offset] >> shift & 0xff; };
                mean |= (part(0) + part(1) + part(side) + part(side + 1)) / 4 << shift;
            }
            pixels[side * side + at] = mean;
        }
    }
}

} // namespace

void TileLooks::update(const cart::Data& data, const Colours& colours, uint8_t flags) {
    std::string source(data.begin(), data.begin() + cart::layout::map);
    source.append(data.begin() + cart::layout::flags, data.begin() + cart::layout::music);
    source.append(reinterpret_cast<const char*>(colours.seen().data()), sizeof colours.seen());
    source +=
        {static_cast<char>(flags), static_cast<char>(colours.transparent()), static_cast<char>(colours.backdrop())};
    if (source == m_source)
        return;
    m_source = std::move(source);
    ++m_revision;
    // An empty cell is as black as the screen, unless there is a backdrop.
    const int emptyColour = colours.backdrop() == Colours::noBackdrop ? 0 : colours.transparent();
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        std::vector<QRgb> tints;
        for (int flag = 0; flag < 8; ++flag) {
            if (sprite && (data[cart::layout::flags + sprite] & flags) >> flag & 1)
                tints.push_back(scaled(Colours::ofFlag(flag).rgb(), 127));
        }
        Tile tile{{}, {}, m_revision};
        for (int at = 0; at < spriteSide * spriteSide; ++at) {
            const int colour = sprite ? cart::tilePixel(data, sprite, at % spriteSide, at / spriteSide) : emptyColour;
            const QRgb tint = tints.empty() ? 0 : tints[at % spriteSide * tints.size() / spriteSide];
            tile.solid[at] = laidOver(tint, colours.seen()[colour]) | 0xff000000;
            tile.clear[at] = colour == colours.transparent() ? tint : tile.solid[at];
        }
        addSmaller(tile.solid.data());
        addSmaller(tile.clear.data());
        if (tile.solid != m_tiles[sprite].solid || tile.clear != m_tiles[sprite].clear)
            m_tiles[sprite] = tile;
    }
}

const QRgb* TileLooks::pixels(uint8_t tile, int side, bool isAbove) const {
    return (isAbove ? m_tiles[tile].clear : m_tiles[tile].solid).data() +
           (4 * spriteSide * spriteSide - 4 * side * side) / 3;
}

void TileImage::draw(const TileLooks& looks, std::span<const Layer> layers, int x, int y) {
    const int stride = m_image.width();
    QRgb* const corner = reinterpret_cast<QRgb*>(m_image.bits()) + (y * stride + x) * m_side;
    const auto first = std::ranges::find_if(layers, [&](const Layer& layer) { return layer.tiles->at(x, y) != 0; });
    const bool covers = first != layers.end() && first->opacity == 255;
    const QRgb* const ground = looks.pixels(covers ? first->tiles->at(x, y) : 0, m_side, false);
    for (int row = 0; row < m_side; ++row)
        std::copy_n(ground + row * m_side, m_side, corner + row * stride);
    for (const Layer& layer : std::span(covers ? first + 1 : first, layers.end())) {
        const uint8_t tile = layer.tiles->at(x, y);
        const QRgb* pixel = looks.pixels(tile, m_side, true);
        for (int row = 0; row < m_side && tile != 0; ++row)
            for (QRgb& below : std::span(corner + row * stride, m_side))
                below = laidOver(scaled(*pixel++, layer.opacity), below) | 0xff000000;
    }
}

const QImage& TileImage::update(const TileLooks& looks, QSize size, std::span<const Layer> layers) {
    const bool isNew =
        m_image.size() != size * m_side ||
        !std::ranges::equal(layers, m_layers, {}, &Layer::opacity, [](const auto& known) { return known.second; });
    const bool hasSameLooks = m_revision == looks.revision();
    if (!isNew && hasSameLooks && std::ranges::equal(layers, m_layers, [](const Layer& layer, const auto& known) {
            return *layer.tiles == known.first;
        }))
        return m_image;
    if (m_image.size() != size * m_side)
        m_image = QImage(size * m_side, QImage::Format_RGB32);
    std::vector<uint8_t> isStale(size.width() * size.height(), isNew || looks.revisionOf(0) > m_revision ? 1 : 0);
    for (size_t index = 0; index < layers.size() && !isNew; ++index) {
        const std::vector<uint8_t>& now = layers[index].tiles->values;
        const std::vector<uint8_t>& before = m_layers[index].first.values;
        for (size_t at = 0; at < isStale.size(); ++at)
            isStale[at] |= now[at] != before[at] || (!hasSameLooks && looks.revisionOf(now[at]) > m_revision) ? 1 : 0;
    }
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (isStale[y * size.width() + x])
                draw(looks, layers, x, y);
        }
    }
    m_layers.clear();
    for (const Layer& layer : layers)
        m_layers.emplace_back(*layer.tiles, layer.opacity);
    m_revision = looks.revision();
    return m_image;
}

} // namespace map
