#include "player/gamepads.h"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include <utility>

namespace player {
namespace {

constexpr int pollMilliseconds = 8;
} // namespace

Gamepads::Gamepads() {
    m_timer.setInterval(pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    if (!m_pads)
        return;
    m_pads.reset();
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

void Gamepads::setPolling(bool polling) {
    if (polling && !m_pads) {
        // The windows and the signals are Qt's.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (SDL_InitSubSystem(SDL_INIT_GAMEPAD))
            m_pads.emplace();
    }
    if (polling && m_pads)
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
    const Buttons buttons = m_pads->buttons();
    if (std::exchange(m_buttons, buttons) != buttons)
        emit buttonsChanged();
}

void Gamepads::plug(uint32_t id) {
    if (const auto player = m_pads->plug(id))
        emit plugged(QString::fromUtf8(SDL_GetGamepadNameForID(id)), *player);
}

void Gamepads::unplug(uint32_t id) {
    if (const auto player = m_pads->unplug(id))
        emit unplugged(*player);
}

} // namespace player
