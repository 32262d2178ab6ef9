#include "canvas/shapes.h"

#include <algorithm>
#include <cmath>

namespace canvas {
namespace {

constexpr std::array sides{QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

template <typename Test>
Cells cellsWhere(const QRect& box, bool filled, Test inside) {
    const auto isOutside = [&](QPoint cell) { return !box.contains(cell) || !inside(cell); };
    Cells cells;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QPoint cell(x, y);
            if (inside(cell) &&
                (filled || std::ranges::any_of(sides, [&](QPoint side) { return isOutside(cell + side); })))
                cells.push_back(cell);
        }
    }
    return cells;
}

int signedLike(int length, int model) {
    return model < 0 ? -length : length;
}

} // namespace

Cells line(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    // Each row or column gets an equal share of the cells, which keeps the stairs even.
    const auto along = [steps](int length, int step) {
        return signedLike((2 * step + 1) * (std::abs(length) + 1) / (2 * steps + 2), length);
    };
    Cells cells;
    for (int step = 0; step <= steps; ++step)
        cells.push_back(from + QPoint(along(way.x(), step), along(way.y(), step)));
    return cells;
}

Cells rectangle(const QRect& box, bool filled) {
    return cellsWhere(box, filled, [](QPoint) { return true; });
}

Cells oval(const QRect& box, bool filled) {
    const QPointF centre = QRectF(box).center() - QPointF(0.5, 0.5);
    // A little under the half, or the smallest ovals would be squares.
    const QSizeF radius = QSizeF(box.size()) / 2 - QSizeF(0.1, 0.1);
    return cellsWhere(box, filled, [&](QPoint cell) {
        const QPointF way = cell - centre;
        return std::abs(way.x()) < 1 || std::abs(way.y()) < 1 ||
               std::hypot(way.x() / radius.width(), way.y() / radius.height()) <= 1;
    });
}

Cells alike(const DraftData& draft, QPoint seed, bool joined) {
    seed = draft.wrapped(seed);
    if (!draft.allows(seed))
        return {};
    const uint8_t value = draft.at(seed);
    if (!joined)
        return cellsWhere(draft.clip, true, [&](QPoint cell) { return draft.at(cell) == value; });

    const QRect extent = draft.extent();
    Block seen(extent.width(), extent.height());
    seen.at(seed.x(), seed.y()) = 1;
    Cells cells{seed};
    for (size_t next = 0; next < cells.size(); ++next) {
        for (const QPoint side : sides) {
            const QPoint cell = draft.wrapped(cells[next] + side);
            if (draft.allows(cell) && draft.at(cell) == value && !std::exchange(seen.at(cell.x(), cell.y()), 1))
                cells.push_back(cell);
        }
    }
    return cells;
}

Cells enclosed(Cells path) {
    std::ranges::copy(line(path.back(), path.front()), std::back_inserter(path));
    const Area wall(path);
    Area inside(wall.box.adjusted(-1, -1, 1, 1));
    for (Cells outside{inside.box.topLeft()}; !outside.empty();) {
        const QPoint cell = outside.back();
        outside.pop_back();
        if (!inside.contains(cell) || wall.contains(cell))
            continue;
        inside.mask.at(cell.x() - inside.box.x(), cell.y() - inside.box.y()) = 0;
        for (const QPoint side : sides)
            outside.push_back(cell + side);
    }
    return inside.cells();
}

Cells outlineOf(const DraftData& draft, const Area& area, bool withCorners) {
    const Cells ways = withCorners ? rectangle({-1, -1, 3, 3}) : Cells(sides.begin(), sides.end());
    return cellsWhere(draft.clip, true, [&](QPoint cell) {
        return draft.at(cell) == draft.empty && std::ranges::any_of(ways, [&](QPoint way) {
                   return area.contains(draft.wrapped(cell + way)) && draft.at(cell + way) != draft.empty;
               });
    });
}

QPoint snappedLineEnd(QPoint from, QPoint to) {
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    QPoint way = isSteep ? (to - from).transposed() : to - from;
    const int length = std::abs(way.x());
    const int rise = std::abs(way.y());
    way.setY(signedLike(4 * rise < length ? 0 : 4 * rise < 3 * length ? length / 2 : length, way.y()));
    return from + (isSteep ? way.transposed() : way);
}

QPoint squareCorner(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int side = std::max(std::abs(way.x()), std::abs(way.y()));
    return from + QPoint(signedLike(side, way.x()), signedLike(side, way.y()));
}

QPoint clamped(QPoint cell, const QRect& box) {
    return {std::clamp(cell.x(), box.left(), box.right()), std::clamp(cell.y(), box.top(), box.bottom())};
}

} // namespace canvas
