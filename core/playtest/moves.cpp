#include "playtest/moves.h"

#include "vm/runtime/runtime.h"

#include <algorithm>

namespace playtest {
namespace {

using console::Button;

constexpr std::string_view typedKeys = "abcdefghijklmnopqrstuvwxyz1234567890\r\b\t ";

/// USB's keys come in the same order, but for Esc.
int scancodeOf(char key) {
    const auto index = static_cast<int>(typedKeys.find(key));
    return 4 + index + (index > 36 ? 1 : 0);
}

} // namespace

console::Input Move::inputAt(int tick) const {
    console::Input input;
    input.mouse.x = mouseX;
    input.mouse.y = mouseY;
    if (tick >= heldTicks)
        return input;
    input.buttons[0] = buttons & 255;
    input.buttons[1] = buttons >> 8;
    input.mouse.buttons = mouseButtons;
    if (key != 0) {
        input.keys.set(scancodeOf(key));
        input.typed.assign(tick == 0 ? 1 : 0, key);
    }
    return input;
}

uint16_t MoveMaker::direction() {
    constexpr std::array<uint16_t, 3> across{0, Button::Left, Button::Right};
    constexpr std::array<uint16_t, 3> down{0, Button::Up, Button::Down};
    return oneIn(3) ? across[below(3)] | down[below(3)] : 1 << below(oneIn(2) ? 2 : 4);
}

void MoveMaker::changeStyle(const vm::Machine& machine) {
    const int choice = below(20);
    m_style = choice < 7 ? Style::Tapping : choice < 16 ? Style::Running : Style::Mashing;
    if (machine.usesDevkit() && oneIn(2))
        m_style = machine.readsKeyboard() && oneIn(2) ? Style::Typing : Style::Pointing;
    if (oneIn(30) && machine.hasMenuItems())
        m_style = Style::Pausing;
    m_hasSecondPlayer = oneIn(8);
    m_direction = direction();
    m_movesMade = 0;
}

void MoveMaker::point(Move& move) {
    move.mouseX = oneIn(3) ? std::clamp(move.mouseX + below(17) - 8, 0, 127) : below(128);
    move.mouseY = oneIn(3) ? std::clamp(move.mouseY + below(17) - 8, 0, 127) : below(128);
    move.mouseButtons = oneIn(8) ? 2 : oneIn(5) ? 0 : 1;
}

uint16_t MoveMaker::menuButton() {
    if (m_movesMade == 1)
        return Button::Pause;
    return oneIn(2) ? Button::Down : oneIn(4) ? 1 << below(2) : Button::ButtonX;
}

Move MoveMaker::next(int frameTicks) {
    const auto frames = [&](int count) { return static_cast<uint8_t>(std::min(255, count * std::max(2, frameTicks))); };
    Move move{0, frames(1), frames(1), m_last.mouseX, m_last.mouseY};
    // Two in a row tell what changes by itself.
    if (m_idleMovesDue > 0 || (m_movesMade++ > 0 && oneIn(20))) {
        m_idleMovesDue = m_idleMovesDue > 0 ? 0 : 1;
        move.heldTicks = frames(1 + below(oneIn(4) ? 40 : 8));
        return m_last = move;
    }
    switch (m_style) {
    case Style::Tapping: move.buttons = 1 << below(6) | (oneIn(12) ? 1 << below(6) : 0); break;
    case Style::Running:
        m_direction = oneIn(4) ? direction() : m_direction;
        move.buttons = m_direction | (oneIn(3) ? Button::ButtonO : 0) | (oneIn(5) ? Button::ButtonX : 0);
        move.heldTicks = frames(2 + below(oneIn(10) ? 60 : 10));
        move.restTicks = 0;
        break;
    case Style::Mashing:
        move.buttons = below(Button::Pause);
        move.heldTicks = frames(1 + below(6));
        move.restTicks = frames(below(2));
        break;
    case Style::Pointing:
        point(move);
        move.heldTicks = frames(1 + below(3));
        move.restTicks = frames(oneIn(4) ? 0 : 1);
        break;
    case Style::Typing: move.key = typedKeys[below(typedKeys.size())]; break;
    case Style::Pausing:
        move.buttons = menuButton();
        m_style = move.buttons == Button::ButtonX ? Style::Tapping : m_style;
        return m_last = move;
    }
    if (m_hasSecondPlayer)
        move.buttons = oneIn(2) ? move.buttons << 8 : move.buttons | below(Button::Pause) << 8;
    return m_last = move;
}

} // namespace playtest
