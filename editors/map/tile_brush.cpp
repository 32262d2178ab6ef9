#include "map/tile_brush.h"

#include "canvas/shapes.h"

#include <bitset>

namespace map {
namespace {

using namespace canvas;
using Kind = Stamp::Kind;

class Terrain {
public:
    explicit Terrain(const Block& tiles) : m_tiles(tiles) {
        for (const QPoint place : rectangle(QRect({}, sizeOf(tiles)))) {
            if (place.x() < tiles.height || place.y() < 2)
                m_members.set(tiles.at(place.x(), place.y()));
        }
        m_members.reset(0);
    }

    uint8_t middle() const { return m_tiles.at(1, 1); }

    /// Terrain goes on past the map's edges.
    bool covers(const DraftData& draft, QPoint cell) const {
        return m_members[draft.at(clamped(cell, draft.extent()))];
    }

    uint8_t tileFor(const DraftData& draft, QPoint cell) const {
        const auto joins = [&](int x, int y) { return covers(draft, cell + QPoint(x, y)); };
        const int column = index(joins(-1, 0), joins(1, 0));
        const int row = index(joins(0, -1), joins(0, 1));
        if (column == 1 && row == 1 && m_tiles.width > m_tiles.height) {
            for (const QPoint corner : rectangle({0, 0, 2, 2})) {
                if (!joins(1 - 2 * corner.x(), 1 - 2 * corner.y()))
                    return orMiddle(m_tiles.at(m_tiles.height + corner.x(), corner.y()));
            }
        }
        return orMiddle(m_tiles.at(column, row));
    }

    void refitAround(DraftData& draft, const Cells& changed) const {
        if (changed.empty())
            return;
        const Cells around = rectangle({-1, -1, 3, 3});
        Block isFitted(draft.extent().width(), draft.extent().height());
        for (const QPoint centre : changed) {
            for (const QPoint offset : around) {
                const QPoint cell = centre + offset;
                if (draft.allows(cell) && !std::exchange(isFitted.at(cell.x(), cell.y()), 1) && covers(draft, cell))
                    draft.set(cell, tileFor(draft, cell));
            }
        }
    }

private:
    /// With no thin pieces, a ledge is made of the top edge, and a pillar of the left one.
    int index(bool joinsBefore, bool joinsAfter) const {
        if (joinsBefore)
            return joinsAfter ? 1 : 2;
        return joinsAfter || m_tiles.height < 4 ? 0 : 3;
    }
    uint8_t orMiddle(uint8_t tile) const { return tile ? tile : middle(); }

    const Block& m_tiles;
    std::bitset<cart::spriteCount> m_members;
};

/// The same for a cell throughout a gesture, however often it is painted.
uint32_t chance(int seed, QPoint cell) {
    uint32_t bits = seed * 0x9e3779b9U + (cell.y() << 16) + cell.x();
    for (const uint32_t factor : {0x7feb352dU, 0x846ca68bU})
        bits = (bits ^ bits >> 16) * factor;
    return bits ^ bits >> 16;
}

} // namespace

bool TileBrush::isTerrain(QSize size) {
    const int side = size.height();
    return (side == 3 || side == 4) && (size.width() == side || size.width() == side + 2);
}

Kind TileBrush::kind() const {
    return stamp.kind == Kind::Terrain && !isTerrain(sizeOf(stamp.tiles)) ? Kind::Stamp : stamp.kind;
}

Block TileBrush::nib() const {
    if (kind() == Kind::Stamp)
        return stamp.tiles;
    return {1, 1, kind() == Kind::Terrain ? stamp.tiles.at(1, 1) : stamp.tiles.at(0, 0)};
}

void TileBrush::take(const Block& block) {
    stamp.tiles = block;
    onTaken();
}

void TileBrush::paint(DraftData& draft, const Mark& mark) const {
    if (mark.erases)
        erase(draft, mark);
    else if (kind() == Kind::Terrain)
        shapeTerrain(draft, mark);
    else if (kind() == Kind::Scatter)
        scatter(draft, mark);
    else
        lay(draft, mark);
}

void TileBrush::erase(DraftData& draft, const Mark& mark) const {
    std::vector<Terrain> known;
    if (kind() == Kind::Terrain)
        known.emplace_back(stamp.tiles);
    for (const Block& tiles : terrains)
        known.emplace_back(tiles);
    std::vector<Cells> erased(known.size() + 1);
    const Block tiles = nib();
    for (const QPoint centre : mark.cells) {
        for (const QPoint cell : rectangle({cornerOf(tiles, centre), sizeOf(tiles)})) {
            if (!draft.allows(cell))
                continue;
            const auto owner =
                std::ranges::find_if(known, [&](const Terrain& terrain) { return terrain.covers(draft, cell); });
            erased[owner - known.begin()].push_back(cell);
            draft.set(cell, 0);
        }
    }
    for (size_t index = 0; index < known.size(); ++index)
        known[index].refitAround(draft, erased[index]);
}

/// The pattern is anchored where the gesture began, so that a drag repeats it and does not smear it.
void TileBrush::lay(DraftData& draft, const Mark& mark) const {
    const Block tiles = nib();
    const QPoint origin = mark.isArea ? mark.anchor : cornerOf(tiles, mark.anchor);
    const Cells offsets = mark.isArea ? Cells{QPoint()} : rectangle({cornerOf(tiles, {}), sizeOf(tiles)});
    for (const QPoint centre : mark.cells) {
        for (const QPoint offset : offsets) {
            const uint8_t tile = repeatedAt(tiles, centre + offset - origin);
            if (tile || !mark.withCtrl)
                draft.set(centre + offset, tile);
        }
    }
}

void TileBrush::scatter(DraftData& draft, const Mark& mark) const {
    for (const QPoint cell : mark.cells) {
        const uint32_t bits = chance(mark.seed, cell);
        const uint8_t tile = stamp.tiles.values[bits / 100 % stamp.tiles.values.size()];
        if (tile && static_cast<int>(bits % 100) < density)
            draft.set(cell, tile);
    }
}

void TileBrush::shapeTerrain(DraftData& draft, const Mark& mark) const {
    const Terrain terrain(stamp.tiles);
    for (const QPoint cell : mark.cells)
        draft.set(cell, terrain.middle());
    terrain.refitAround(draft, mark.cells);
}

} // namespace map
