#pragma once

#include "canvas/tools.h"

namespace canvas {

/// As startGesture(), for the tools that pick, select and move.
std::unique_ptr<Gesture> startSelecting(const Press& press, Board& board, Brush& brush);

} // namespace canvas
