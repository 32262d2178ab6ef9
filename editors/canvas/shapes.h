#pragma once

#include "canvas/surface.h"

/// The cells that a shape covers.
namespace canvas {

/// In order, both ends included; each touches the one before.
Cells line(QPoint from, QPoint to);
Cells rectangle(const QRect& box, bool filled = true);
Cells oval(const QRect& box, bool filled);
/// Those inside the clip that have the value of `seed`: all of them, or only those joined to it by their sides.
Cells alike(const DraftData& draft, QPoint seed, bool joined);

/// Those of a path, which a line closes, and all that it goes round.
Cells enclosed(Cells path);

/// The empty cells that touch the others of an area by a side, or also by a corner.
Cells outlineOf(const DraftData& draft, const Area& area, bool withCorners);

/// The nearest end that gives a line even steps: straight, 2:1 or 1:1.
QPoint snappedLineEnd(QPoint from, QPoint to);
QPoint squareCorner(QPoint from, QPoint to);
QPoint clamped(QPoint cell, const QRect& box);

} // namespace canvas
