#pragma once

#include "cart/pictures/pictures.h"

#include <QRect>

#include <vector>

namespace canvas {

/// A rectangle of cells: colours on the sheet, tiles on the map. 0 is empty in both.
using Block = cart::Bitmap;
using Cells = std::vector<QPoint>;

/// The two planes of cells that a cart's data holds.
enum class Surface { Sheet, Map };

QRect extentOf(Surface surface);
/// As in document::Step::editor, and at the start of action ids.
QString nameOf(Surface surface);
/// The cells that a byte holds; null if it is no part of the surface.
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

/// A copy of a cart's data to draw on.
struct DraftData {
    cart::Data data;
    Surface surface;
    /// Cells outside it are never set.
    QRect clip = extentOf(surface);
    /// Unless null, cells are first wrapped into it.
    QRect tile{};

    QPoint wrapped(QPoint cell) const;
    /// 0 outside the surface.
    uint8_t at(QPoint cell) const;
    void set(QPoint cell, uint8_t value);
    Block read(const QRect& cells) const;
    void write(const Block& block, QPoint corner, bool skipsEmpty = false);
};

} // namespace canvas
