#pragma once

#include "canvas/colours.h"

namespace map {

/// Pictures of the whole map. Each update draws only the cells that look different.
class MapImage {
public:
    /// Pixels a side of each cell in small().
    static constexpr int smallSide = 2;

    MapImage();

    /// Cells whose sprites have any of `flags` are tinted with those flags' colours.
    void update(const cart::Data& data, const canvas::Colours& colours, uint8_t flags);
    const QImage& full() const { return m_full; }
    const QImage& small() const { return m_small; }

private:
    struct Tile {
        std::array<QRgb, cart::spriteSide * cart::spriteSide> pixels{};
        std::array<QRgb, smallSide * smallSide> means{};

        bool operator==(const Tile&) const = default;
    };

    static Tile drawTile(const cart::Data& data, const canvas::Colours& colours, int sprite, uint8_t flags);
    void place(const Tile& tile, int x, int y);

    QImage m_full;
    QImage m_small;
    std::vector<Tile> m_tiles;
    /// What the pictures show.
    cart::Data m_data{};
    std::array<QRgb, 16> m_colours{};
    uint8_t m_flags = 0;
};

} // namespace map
