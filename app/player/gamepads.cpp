#include "player/gamepads.h"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include <algorithm>

namespace player {
namespace {

constexpr int pollMilliseconds = 8;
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

Gamepads::Gamepads() {
    m_timer.setInterval(pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    for (SDL_Gamepad* pad : m_pads) {
        if (pad)
            SDL_CloseGamepad(pad);
    }
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

void Gamepads::setPolling(bool polling) {
    if (polling && !m_started) {
        // The windows and the signals are Qt's.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }
    if (polling && m_started)
        m_timer.start();
    else
        m_timer.stop();
}

void Gamepads::poll() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_GAMEPAD_ADDED)
            plug(event.gdevice.which);
        else if (event.type == SDL_EVENT_GAMEPAD_REMOVED)
            unplug(event.gdevice.which);
    }
    Buttons buttons{};
    std::ranges::transform(m_pads, buttons.begin(), buttonsOf);
    if (std::exchange(m_buttons, buttons) != buttons)
        emit buttonsChanged();
}

void Gamepads::plug(uint32_t id) {
    auto* place = std::ranges::find(m_pads, nullptr);
    if (place == m_pads.end())
        return;
    *place = SDL_OpenGamepad(id);
    if (*place)
        emit plugged(QString::fromUtf8(SDL_GetGamepadName(*place)), static_cast<int>(place - m_pads.begin()));
}

void Gamepads::unplug(uint32_t id) {
    for (int player = 0; player < console::playerCount; ++player) {
        if (m_pads[player] && SDL_GetGamepadID(m_pads[player]) == id) {
            SDL_CloseGamepad(std::exchange(m_pads[player], nullptr));
            emit unplugged(player);
        }
    }
}

} // namespace player
