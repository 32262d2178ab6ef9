#pragma once

#include "cart/model/palette.h"

#include <QImage>

#include <span>

namespace canvas {

struct PrintSetup {
    /// What lies at 0x5600, if anything.
    std::span<const uint8_t> font{};
    /// Text is in that font from the start.
    bool usesFont = false;
    bool wraps = false;
    uint8_t pen = 7, background = 0;
    cart::ColourTable screen = cart::plainColours;
};

/// The screen once print() has drawn P8SCII text near its top left. Waits and sounds are passed over.
QImage printed(std::string_view text, const PrintSetup& setup);

} // namespace canvas
