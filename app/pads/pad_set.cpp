#include "pads/pad_set.h"

#include <SDL3/SDL_gamepad.h>

#include <algorithm>
#include <utility>

namespace pads {
namespace {

constexpr int stickThreshold = 14000;

constexpr auto buttonMap = std::to_array<std::pair<SDL_GamepadButton, console::Button>>({
    {SDL_GAMEPAD_BUTTON_DPAD_LEFT, console::Left},
    {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, console::Right},
    {SDL_GAMEPAD_BUTTON_DPAD_UP, console::Up},
    {SDL_GAMEPAD_BUTTON_DPAD_DOWN, console::Down},
    {SDL_GAMEPAD_BUTTON_SOUTH, console::ButtonO},
    {SDL_GAMEPAD_BUTTON_NORTH, console::ButtonO},
    {SDL_GAMEPAD_BUTTON_EAST, console::ButtonX},
    {SDL_GAMEPAD_BUTTON_WEST, console::ButtonX},
    {SDL_GAMEPAD_BUTTON_START, console::Pause},
});

uint8_t stick(SDL_Gamepad* pad, SDL_GamepadAxis axis, uint8_t negative, uint8_t positive) {
    const int value = SDL_GetGamepadAxis(pad, axis);
    return value < -stickThreshold ? negative : value > stickThreshold ? positive : 0;
}

uint8_t buttonsOf(SDL_Gamepad* pad) {
    if (!pad)
        return 0;
    uint8_t held = stick(pad, SDL_GAMEPAD_AXIS_LEFTX, console::Left, console::Right) |
                   stick(pad, SDL_GAMEPAD_AXIS_LEFTY, console::Up, console::Down);
    for (const auto& [source, button] : buttonMap) {
        if (SDL_GetGamepadButton(pad, source))
            held |= button;
    }
    return held;
}

} // namespace

PadSet::~PadSet() {
    for (SDL_Gamepad* pad : m_pads) {
        if (pad)
            SDL_CloseGamepad(pad);
    }
}

std::optional<int> PadSet::plug(uint32_t id) {
    auto* place = std::ranges::find(m_pads, nullptr);
    // SDL may announce a pad twice.
    if (place == m_pads.end() || SDL_GetGamepadFromID(id))
        return std::nullopt;
    *place = SDL_OpenGamepad(id);
    return *place ? std::optional<int>(place - m_pads.begin()) : std::nullopt;
}

std::optional<int> PadSet::unplug(uint32_t id) {
    for (int player = 0; player < console::playerCount; ++player) {
        if (m_pads[player] && SDL_GetGamepadID(m_pads[player]) == id) {
            SDL_CloseGamepad(std::exchange(m_pads[player], nullptr));
            return player;
        }
    }
    return std::nullopt;
}

std::array<uint8_t, console::playerCount> PadSet::buttons() const {
    std::array<uint8_t, console::playerCount> held{};
    std::ranges::transform(m_pads, held.begin(), buttonsOf);
    return held;
}

} // namespace pads
