#include "player/input_latch.h"

#include <algorithm>
#include <utility>

namespace player {
namespace {

/// More would only make a slow cart lag behind the player.
constexpr int mostChanges = 4;

} // namespace

void InputLatch::Switch::set(bool down) {
    if (down == m_down)
        return;
    m_down = down;
    m_changes += m_changes < mostChanges ? 1 : -1;
}

bool InputLatch::Switch::take(int ticksPerFrame) {
    if (m_ticksLeft == 0 && m_changes > 0) {
        m_shown = !m_shown;
        --m_changes;
        m_ticksLeft = ticksPerFrame;
    }
    m_ticksLeft = std::max(m_ticksLeft - 1, 0);
    return m_shown;
}

void InputLatch::set(Byte& switches, int bits) {
    for (size_t bit = 0; bit < switches.size(); ++bit)
        switches[bit].set(bits >> bit & 1);
}

uint8_t InputLatch::take(Byte& switches, int ticksPerFrame) {
    uint8_t bits = 0;
    for (size_t bit = 0; bit < switches.size(); ++bit)
        bits |= switches[bit].take(ticksPerFrame) << bit;
    return bits;
}

void InputLatch::add(console::Input input) {
    for (size_t player = 0; player < m_buttons.size(); ++player)
        set(m_buttons[player], input.buttons[player]);
    set(m_mouseButtons, input.mouse.buttons);
    for (size_t key = 0; key < m_keys.size(); ++key)
        m_keys[key].set(input.keys[key]);

    m_events.mouse.x = input.mouse.x;
    m_events.mouse.y = input.mouse.y;
    m_events.mouse.wheel += input.mouse.wheel;
    m_events.mouse.movedX += input.mouse.movedX;
    m_events.mouse.movedY += input.mouse.movedY;
    m_events.typed += input.typed;
    if (input.pasted)
        m_events.pasted = std::move(input.pasted);
    if (input.droppedFile)
        m_events.droppedFile = std::move(input.droppedFile);
    if (input.droppedImage)
        m_events.droppedImage = std::move(input.droppedImage);
}

console::Input InputLatch::take(int ticksPerFrame) {
    console::Input input = std::exchange(m_events, {});
    m_events.mouse = {.x = input.mouse.x, .y = input.mouse.y};
    for (size_t player = 0; player < m_buttons.size(); ++player)
        input.buttons[player] = take(m_buttons[player], ticksPerFrame);
    input.mouse.buttons = take(m_mouseButtons, ticksPerFrame);
    for (size_t key = 0; key < m_keys.size(); ++key)
        input.keys[key] = m_keys[key].take(ticksPerFrame);
    return input;
}

void InputLatch::dropChanges() {
    for (Byte& buttons : m_buttons)
        std::ranges::for_each(buttons, &Switch::dropChanges);
    std::ranges::for_each(m_mouseButtons, &Switch::dropChanges);
    std::ranges::for_each(m_keys, &Switch::dropChanges);
    take(1);
}

} // namespace player
