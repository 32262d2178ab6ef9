#pragma once

#include "canvas/colours.h"

#include <QImage>
#include <span>

namespace map {

/// What each sprite looks like as a tile, at 8, 4, 2 and 1 pixels a side.
class TileLooks {
public:
    /// Tiles that have any of `flags` are tinted with those flags' colours.
    void update(const cart::Data& data, const canvas::Colours& colours, uint8_t flags);

    /// Rises with each change to any; and a tile's is that of its last.
    int revision() const { return m_revision; }
    int revisionOf(uint8_t tile) const { return m_tiles[tile].revision; }
    /// Premultiplied. `isAbove` says that it lies on another tile, which shows through its transparent colour.
    const QRgb* pixels(uint8_t tile, int side, bool isAbove) const;

private:
    /// The four sizes, one after the other.
    using Pixels = std::array<QRgb, 64 + 16 + 4 + 1>;
    struct Tile {
        Pixels solid{}, clear{};
        int revision = 0;
    };

    std::vector<Tile> m_tiles{cart::spriteCount};
    int m_revision = 0;
    /// What they were drawn from.
    std::string m_source;
};

/// A picture of layers of tiles. Each update draws only the cells that look different.
class TileImage {
public:
    struct Layer {
        const canvas::Block* tiles;
        /// Of 255.
        int opacity = 255;
    };

    /// Pixels a side of each cell: 1, 2, 4 or 8.
    explicit TileImage(int side) : m_side(side) {}

    /// The layers are from back to front, and all have that size.
    const QImage& update(const TileLooks& looks, QSize size, std::span<const Layer> layers);

private:
    void draw(const TileLooks& looks, std::span<const Layer> layers, int x, int y);

    int m_side;
    QImage m_image;
    /// What it shows.
    std::vector<std::pair<canvas::Block, int>> m_layers;
    int m_revision = -1;
};

} // namespace map
