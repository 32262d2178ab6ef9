#pragma once

#include "console/console.h"
#include "console/input.h"

namespace console {

/// Takes the buttons, and the mouse buttons if the cart asked for that, into the registers. Call it once a frame.
void latchButtons(Console& console, const Input& input);

/// btn(button, player); false if either is out of range.
inline bool isHeld(const Console& console, int button, int player) {
    return button >= 0 && button < buttonCount && player >= 0 && player < playerCount &&
           (console.memory.bytes[reg::buttons + player] >> button & 1);
}

/// btn(): the first two players, a byte each.
inline int heldButtons(const Console& console) {
    return console.memory.load<uint16_t>(reg::buttons);
}

/// btnp(button, player), for a cart that runs at 30 or 60 frames a second.
bool isPressed(const Console& console, int button, int player, int framesPerSecond);

/// btnp(), laid out as btn().
int pressedButtons(const Console& console, int framesPerSecond);

} // namespace console
