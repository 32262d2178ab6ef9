#include "sprite/pixel_brush.h"

#include "canvas/shapes.h"

namespace sprite {

using namespace canvas;

Cells PixelBrush::outline() const {
    return stamp ? rectangle({{}, sizeOf(*stamp)}) : oval({0, 0, size, size}, true);
}

Block PixelBrush::nib() const {
    if (stamp)
        return *stamp;
    Block block(size, size);
    for (const QPoint cell : outline())
        block.at(cell.x(), cell.y()) = colour;
    return block;
}

void PixelBrush::take(const Block& block) {
    if (block.values.size() == 1) {
        colour = block.values.front();
        stamp.reset();
    } else {
        stamp = block;
    }
    onTaken();
}

template <typename Visit>
void PixelBrush::forImages(QPoint cell, Visit visit) const {
    const QPoint opposite = frame.topLeft() + frame.bottomRight() - cell;
    const int x = mirrors.testFlag(Qt::Horizontal) ? opposite.x() : cell.x();
    const int y = mirrors.testFlag(Qt::Vertical) ? opposite.y() : cell.y();
    for (const QPoint image : {QPoint(x, y), QPoint(x, cell.y()), QPoint(cell.x(), y), cell}) {
        if (pattern << ((image.y() & 3) * 4 + (image.x() & 3)) & 0x8000)
            visit(image);
    }
}

void PixelBrush::shade(DraftData& draft, const Mark& mark) const {
    const std::vector<uint8_t> steps = shading(mark.withCtrl);
    const Block pixels = nib();
    const Cells offsets = outline();
    for (const QPoint centre : mark.cells) {
        for (const QPoint offset : offsets)
            forImages(cornerOf(pixels, centre) + offset,
                      [&](QPoint cell) { draft.set(cell, steps[mark.shaded->at(cell)]); });
    }
}

void PixelBrush::paint(DraftData& draft, const Mark& mark) const {
    if (mark.shaded)
        return shade(draft, mark);
    const auto put = [&](QPoint cell, uint8_t value) {
        forImages(cell, [&](QPoint image) { draft.set(image, value); });
    };
    if (mark.isArea) {
        for (const QPoint cell : mark.cells)
            put(cell, stamp ? repeatedAt(*stamp, cell - frame.topLeft()) : colour);
        return;
    }
    const Block pixels = nib();
    const Cells offsets = outline();
    for (const QPoint centre : mark.cells) {
        for (const QPoint offset : offsets) {
            const uint8_t value = pixels.at(offset.x(), offset.y());
            if (value != draft.empty || !stamp || !mark.withCtrl)
                put(cornerOf(pixels, centre) + offset, mark.erases ? draft.empty : value);
        }
    }
}

} // namespace sprite
