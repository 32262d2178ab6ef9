#include "canvas/surface.h"

#include <QString>

namespace canvas {
namespace {

int modulo(int value, int size) {
    return (value % size + size) % size;
}

/// The byte that holds a row of a glyph.
int fontAddress(QPoint cell) {
    return 8 * spriteAt({cell.x() / 8, cell.y() / 8}) + cell.y() % 8;
}

template <typename Source>
Block generated(QSize size, Source source) {
    Block block(size.width(), size.height());
    for (int y = 0; y < block.height; ++y)
        for (int x = 0; x < block.width; ++x)
            block.at(x, y) = source(x, y);
    return block;
}

} // namespace

QRect extentOf(Surface surface) {
    return surface == Surface::Map ? QRect(0, 0, cart::mapWidth, cart::mapHeight)
                                   : QRect(0, 0, cart::layout::side, cart::layout::side);
}

QString nameOf(Surface surface) {
    return std::array{"sprites", "map", "label", "font", "picture", "level"}[static_cast<int>(surface)];
}

QRect cellsAt(Surface surface, int address) {
    using namespace cart::layout;
    if (surface == Surface::Sheet)
        return address < map ? QRect(address * 2 % side, address * 2 / side, 2, 1) : QRect();
    if (address < sharedMap || address >= flags)
        return {};
    const int offset = address < map ? address : address - map;
    return {offset % cart::mapWidth, offset / cart::mapWidth, 1, 1};
}

QPoint placeOf(int sprite) {
    return {sprite % cart::spritesPerRow, sprite / cart::spritesPerRow};
}

int spriteAt(QPoint place) {
    return place.y() * cart::spritesPerRow + place.x();
}

QRect pixelsOf(const QRect& sprites) {
    return {sprites.topLeft() * cart::spriteSide, sprites.size() * cart::spriteSide};
}

QRect spritesOf(const QRect& pixels) {
    using cart::spriteSide;
    return {QPoint(pixels.left() / spriteSide, pixels.top() / spriteSide),
            QPoint(pixels.right() / spriteSide, pixels.bottom() / spriteSide)};
}

std::vector<uint8_t> numbersOf(const QRect& sprites) {
    const QRect inside = sprites & QRect(0, 0, cart::spritesPerRow, cart::spritesPerRow);
    std::vector<uint8_t> numbers;
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        for (int x = inside.left(); x <= inside.right(); ++x)
            numbers.push_back(spriteAt({x, y}));
    return numbers;
}

uint8_t repeatedAt(const Block& block, QPoint cell) {
    return block.at(modulo(cell.x(), block.width), modulo(cell.y(), block.height));
}

Block flipped(const Block& block, Qt::Orientation orientation) {
    return generated(sizeOf(block), [&](int x, int y) {
        return orientation == Qt::Horizontal ? block.at(block.width - 1 - x, y) : block.at(x, block.height - 1 - y);
    });
}

Block rotated(const Block& block) {
    return generated(sizeOf(block).transposed(), [&](int x, int y) { return block.at(y, block.height - 1 - x); });
}

Block shifted(const Block& block, QPoint by) {
    return generated(sizeOf(block), [&](int x, int y) { return repeatedAt(block, QPoint(x, y) - by); });
}

Area::Area(const Cells& cells) {
    for (const QPoint cell : cells)
        box |= QRect(cell, cell);
    mask = Block(box.width(), box.height());
    for (const QPoint cell : cells)
        mask.at(cell.x() - box.x(), cell.y() - box.y()) = 1;
}

Cells Area::cells() const {
    Cells all;
    for (int at = 0; at < std::ssize(mask.values); ++at) {
        if (mask.values[at])
            all.push_back(box.topLeft() + QPoint(at % mask.width, at / mask.width));
    }
    return all;
}

QPoint DraftData::wrapped(QPoint cell) const {
    if (tile.isNull())
        return cell;
    cell -= tile.topLeft();
    return tile.topLeft() + QPoint(modulo(cell.x(), tile.width()), modulo(cell.y(), tile.height()));
}

uint8_t DraftData::at(QPoint cell) const {
    cell = wrapped(cell);
    if (!extent().contains(cell))
        return 0;
    switch (surface) {
    case Surface::Sheet: return cart::sheetPixel(data, cell.x(), cell.y());
    case Surface::Map: return data[cart::mapAddress(cell.x(), cell.y())];
    case Surface::Label:
    case Surface::Picture: return data[cell.y() * cart::layout::side + cell.x()];
    case Surface::Level: return cells.at(cell.x(), cell.y());
    case Surface::Font: break;
    }
    // The first row is the font's header.
    return cell.y() < 8 ? 0 : data[fontAddress(cell)] >> cell.x() % 8 & 1;
}

void DraftData::set(QPoint cell, uint8_t value) {
    cell = wrapped(cell);
    if (!allows(cell) || !extent().contains(cell))
        return;
    switch (surface) {
    case Surface::Sheet: cart::setSheetPixel(data, cell.x(), cell.y(), value); break;
    case Surface::Map: data[cart::mapAddress(cell.x(), cell.y())] = value; break;
    case Surface::Level: cells.at(cell.x(), cell.y()) = value; break;
    case Surface::Label:
    case Surface::Picture: data[cell.y() * cart::layout::side + cell.x()] = value; break;
    case Surface::Font:
        if (cell.y() >= 8 && at(cell) != (value != 0))
            data[fontAddress(cell)] ^= 1 << cell.x() % 8;
    }
}

Block DraftData::read(const QRect& box) const {
    return generated(box.size(), [&](int x, int y) { return at(box.topLeft() + QPoint(x, y)); });
}

void DraftData::write(const Block& block, QPoint corner, bool skipsEmpty) {
    for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x) {
            if (block.at(x, y) != empty || !skipsEmpty)
                set(corner + QPoint(x, y), block.at(x, y));
        }
    }
}

} // namespace canvas
