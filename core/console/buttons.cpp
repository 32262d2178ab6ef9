#include "console/buttons.h"

namespace console {
namespace {

constexpr int defaultDelay = 15;
constexpr int defaultInterval = 4;
constexpr int neverRepeat = 255;

int mouseAsButtons(const Mouse& mouse) {
    return (mouse.buttons & 1 ? ButtonX : 0) | (mouse.buttons & 2 ? ButtonO : 0) | (mouse.buttons & 4 ? Pause : 0);
}

} // namespace

void latchButtons(Console& console, const Input& input) {
    auto& bytes = console.memory.bytes;
    constexpr int mouseMode = reg::mouse::enabled | reg::mouse::pressesButtons;
    for (int player = 0; player < playerCount; ++player) {
        int held = input.buttons[player];
        if (player == 0 && (bytes[reg::devkit] & mouseMode) == mouseMode)
            held |= mouseAsButtons(input.mouse);
        bytes[reg::buttons + player] = held;
        for (int button = 0; button < buttonCount; ++button) {
            int32_t& frames = console.heldFrames[player][button];
            frames = held >> button & 1 ? frames + (frames < INT32_MAX) : 0;
        }
    }
}

bool isPressed(const Console& console, int button, int player, int framesPerSecond) {
    if (button < 0 || button >= buttonCount || player < 0 || player >= playerCount)
        return false;
    const int sincePress = console.heldFrames[player][button] - 1;
    const int delay = console.memory.bytes[reg::repeatDelay];
    const int interval = console.memory.bytes[reg::repeatInterval];
    if (sincePress <= 0 || delay == neverRepeat)
        return sincePress == 0;
    const int scale = framesPerSecond > 30 ? 2 : 1;
    const int sinceDelay = sincePress - (delay ? delay : defaultDelay) * scale;
    return sinceDelay >= 0 && sinceDelay % ((interval ? interval : defaultInterval) * scale) == 0;
}

int pressedButtons(const Console& console, int framesPerSecond) {
    int bits = 0;
    for (int bit = 0; bit < 2 * buttonCount; ++bit)
        bits |= isPressed(console, bit % buttonCount, bit / buttonCount, framesPerSecond) << bit;
    return bits;
}

} // namespace console
