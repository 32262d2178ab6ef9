#pragma once

#include "console/input.h"

namespace console {

/// A key, by its SDL scancode, and the button that it presses.
struct KeyBinding {
    uint8_t key;
    int player;
    Button button;
};

constexpr uint8_t letterKey(char name) {
    return 4 + name - 'a';
}

constexpr uint8_t enterKey = 40, escapeKey = 41, backspaceKey = 42, tabKey = 43, rightKey = 79, leftKey = 80,
                  downKey = 81, upKey = 82, leftShiftKey = 225;

/// PICO-8's.
constexpr auto defaultKeys = std::to_array<KeyBinding>({
    {leftKey, 0, Left},           {rightKey, 0, Right},         {upKey, 0, Up},
    {downKey, 0, Down},           {letterKey('z'), 0, ButtonO}, {letterKey('c'), 0, ButtonO},
    {letterKey('n'), 0, ButtonO}, {letterKey('x'), 0, ButtonX}, {letterKey('v'), 0, ButtonX},
    {letterKey('m'), 0, ButtonX}, {enterKey, 0, Pause},         {letterKey('p'), 0, Pause},
    {letterKey('s'), 1, Left},    {letterKey('f'), 1, Right},   {letterKey('e'), 1, Up},
    {letterKey('d'), 1, Down},    {leftShiftKey, 1, ButtonO},   {tabKey, 1, ButtonX},
    {letterKey('w'), 1, ButtonX}, {letterKey('q'), 1, ButtonX}, {letterKey('a'), 1, ButtonX},
});

} // namespace console
