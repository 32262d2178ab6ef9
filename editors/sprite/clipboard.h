#pragma once

#include "canvas/surface.h"

class QMimeData;

namespace sprite {

/// As a picture; and unless it has hidden colours, as PICO-8's [gfx] text.
void copyPixels(const canvas::Block& pixels);

/// Empty if the clipboard has none. Throws cart::Error if it is damaged or too large.
std::optional<cart::Image> pictureIn(const QMimeData& clipboard);

} // namespace sprite
