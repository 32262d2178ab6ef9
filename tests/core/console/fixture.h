#pragma once

#include "console/console.h"
#include "console/draw_state.h"

#include <memory>
#include <string>

namespace console {

/// A console just switched on, with an empty cart and the cursor at the top left.
inline std::unique_ptr<Console> freshConsole() {
    auto console = std::make_unique<Console>();
    console->boot({}, 0);
    moveCursor(console->memory, {});
    return console;
}

/// A part of the screen as text: "." for colour 0, a hex digit for the others, and "/" between rows.
inline std::string picture(const Memory& memory, Box box) {
    std::string text;
    for (int y = box.top; y < box.bottom; ++y) {
        text += y > box.top ? "/" : "";
        for (int x = box.left; x < box.right; ++x)
            text += ".123456789abcdef"[pixelAt(&memory.bytes[reg::screen], x, y)];
    }
    return text;
}

} // namespace console
