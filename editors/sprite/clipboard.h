#pragma once

#include "canvas/surface.h"

#include <QString>

namespace sprite {

/// As a picture; and unless it has hidden colours, as PICO-8's [gfx] text.
void copyPixels(const canvas::Block& pixels);

/// Pixels, if the clipboard has [gfx] text; else a picture; else the path of a file; or nothing.
struct ClipboardArt {
    std::optional<canvas::Block> pixels{};
    std::optional<cart::Image> picture{};
    QString file{};
};

/// Throws cart::Error if what is there is damaged or too large.
ClipboardArt readClipboard();

} // namespace sprite
