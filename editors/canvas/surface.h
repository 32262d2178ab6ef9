#pragma once

#include "cart/pictures/pictures.h"

#include <QRect>

#include <vector>

namespace canvas {

/// A rectangle of cells: tiles on the map, and elsewhere colours.
using Block = cart::Bitmap;
using Cells = std::vector<QPoint>;

/// The planes of cells that can be drawn on. A font has 16 glyphs in a row, as the sheet has sprites.
enum class Surface { Sheet, Map, Label, Font, Picture, Level };

inline bool hasTiles(Surface surface) {
    return surface == Surface::Map || surface == Surface::Level;
}

/// A level has its own, which is that of its cells.
QRect extentOf(Surface surface);
/// As in document::Step::editor, and at the start of action ids.
QString nameOf(Surface surface);
/// The cells that a byte of the cart's data holds; null if it is no part of the surface.
QRect cellsAt(Surface surface, int address);

/// Where a sprite lies on the sheet, counted in sprites; and the way back.
QPoint placeOf(int sprite);
int spriteAt(QPoint place);
/// The pixels of a rectangle of sprites, and the sprites that some pixels touch.
QRect pixelsOf(const QRect& sprites);
QRect spritesOf(const QRect& pixels);
/// Row by row; places outside the sheet are left out.
std::vector<uint8_t> numbersOf(const QRect& sprites);

inline QSize sizeOf(const Block& block) {
    return {block.width, block.height};
}
/// The cell of `block` at `cell`, if the block repeats without end.
uint8_t repeatedAt(const Block& block, QPoint cell);
Block flipped(const Block& block, Qt::Orientation orientation);
/// A quarter turn clockwise.
Block rotated(const Block& block);
/// What leaves at one edge comes back at the other.
Block shifted(const Block& block, QPoint by);

/// Some of the cells of a rectangle.
struct Area {
    /// Null if there are none.
    QRect box;
    /// As large as the box: 1 for each that belongs.
    Block mask;

    Area() = default;
    explicit Area(const QRect& cells) : box(cells), mask(cells.width(), cells.height(), 1) {}
    explicit Area(const Cells& cells);
    Area(QPoint corner, Block shape) : box(corner, sizeOf(shape)), mask(std::move(shape)) {}

    bool contains(QPoint cell) const { return box.contains(cell) && mask.at(cell.x() - box.x(), cell.y() - box.y()); }
    Cells cells() const;
};

/// All that a surface holds, as in DraftData.
struct SurfaceContent {
    SurfaceContent(const cart::Data& bytes = {}, Block layer = {}) : data(bytes), cells(std::move(layer)) {}

    cart::Data data;
    Block cells;

    bool operator==(const SurfaceContent&) const = default;
};

/// A copy of a surface to draw on.
struct DraftData {
    /// The cart's data; or the label or a picture, a byte for each pixel; or a font, as it lies in memory.
    cart::Data data;
    Surface surface;
    /// Cells outside it are never set.
    QRect clip = extentOf(surface);
    /// Unless null, cells are first wrapped into it.
    QRect tile{};
    /// What a cell holds where there is nothing.
    uint8_t empty = 0;
    /// Unless it has none, only its cells are set.
    Area only{};
    /// A layer of a level lies here, and not in the data.
    Block cells{};

    SurfaceContent content() const { return {data, cells}; }
    QRect extent() const { return surface == Surface::Level ? QRect({}, sizeOf(cells)) : extentOf(surface); }

    QPoint wrapped(QPoint cell) const;
    bool allows(QPoint cell) const { return clip.contains(cell) && (only.box.isNull() || only.contains(cell)); }
    /// 0 outside the surface.
    uint8_t at(QPoint cell) const;
    void set(QPoint cell, uint8_t value);
    Block read(const QRect& box) const;
    void write(const Block& block, QPoint corner, bool skipsEmpty = false);
};

} // namespace canvas
