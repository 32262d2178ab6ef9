#include "map/map_image.h"

#include <bitset>

namespace map {
namespace {

using namespace canvas;
using cart::spriteSide;

QRgb halfway(QRgb a, QRgb b) {
    return 0xff000000 | (((a & 0xfefefe) + (b & 0xfefefe)) / 2);
}

/// An empty cell is as black as the screen, unless there is a backdrop.
int emptyColour(const Colours& colours) {
    return colours.backdrop() == Colours::noBackdrop ? 0 : colours.transparent();
}

void copySquare(const QRgb* pixels, int side, QImage& image, int x, int y) {
    const int stride = image.width();
    QRgb* corner = reinterpret_cast<QRgb*>(image.bits()) + (y * stride + x) * side;
    for (int row = 0; row < side; ++row)
        std::copy_n(pixels + row * side, side, corner + row * stride);
}

} // namespace

MapImage::MapImage()
    : m_full(extentOf(Surface::Map).size() * spriteSide, QImage::Format_RGB32),
      m_small(extentOf(Surface::Map).size() * smallSide, QImage::Format_RGB32), m_tiles(cart::spriteCount) {}

MapImage::Tile MapImage::drawTile(const cart::Data& data, const Colours& colours, int sprite, uint8_t flags) {
    std::vector<QRgb> tints;
    for (int flag = 0; flag < 8; ++flag) {
        if (sprite && (data[cart::layout::flags + sprite] & flags) >> flag & 1)
            tints.push_back(Colours::ofFlag(flag).rgb());
    }
    constexpr int share = spriteSide / smallSide;
    std::array<std::array<int, 3>, smallSide * smallSide> sums{};
    Tile tile;
    for (int y = 0; y < spriteSide; ++y) {
        for (int x = 0; x < spriteSide; ++x) {
            QRgb rgb = colours.seen()[sprite ? cart::tilePixel(data, sprite, x, y) : emptyColour(colours)];
            if (!tints.empty())
                rgb = halfway(rgb, tints[x * tints.size() / spriteSide]);
            tile.pixels[y * spriteSide + x] = rgb;
            auto& sum = sums[y / share * smallSide + x / share];
            sum = {sum[0] + qRed(rgb), sum[1] + qGreen(rgb), sum[2] + qBlue(rgb)};
        }
    }
    std::ranges::transform(sums, tile.means.begin(), [](const auto& sum) {
        return qRgb(sum[0] / (share * share), sum[1] / (share * share), sum[2] / (share * share));
    });
    return tile;
}

void MapImage::place(const Tile& tile, int x, int y) {
    copySquare(tile.pixels.data(), spriteSide, m_full, x, y);
    copySquare(tile.means.data(), smallSide, m_small, x, y);
}

void MapImage::update(const cart::Data& data, const Colours& colours, uint8_t flags) {
    if (data == m_data && colours.seen() == m_colours && flags == m_flags)
        return;
    std::bitset<cart::spriteCount> isStale;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        const Tile tile = drawTile(data, colours, sprite, flags);
        isStale[sprite] = std::exchange(m_tiles[sprite], tile) != tile;
    }
    for (int y = 0; y < cart::mapHeight; ++y) {
        for (int x = 0; x < cart::mapWidth; ++x) {
            const int address = cart::mapAddress(x, y);
            if (data[address] != m_data[address] || isStale[data[address]])
                place(m_tiles[data[address]], x, y);
        }
    }
    m_data = data;
    m_colours = colours.seen();
    m_flags = flags;
}

} // namespace map
