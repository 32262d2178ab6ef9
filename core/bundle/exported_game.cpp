#include "bundle/exported_game.h"

#include "cart/model/font.h"
#include "cart/model/p8scii.h"
#include "cart/model/palette.h"
#include "console/default_keys.h"
#include "console/registers.h"
#include "console/typing.h"
#include "vm/runtime/runtime.h"

#include <algorithm>
#include <utility>

namespace bundle {
namespace {

using cart::Message;
using cart::layout::side;

/// A cart at 30 frames a second reads its buttons in every second tick.
constexpr int ticksOfShortestPress = 2;

constexpr auto controlKeys = std::to_array<std::pair<uint8_t, char>>({{console::enterKey, '\r'},
                                                                      {console::tabKey, '\t'},
                                                                      {console::backspaceKey, '\b'},
                                                                      {console::escapeKey, console::typedEscape}});

std::string textOf(const vm::Fault& fault) {
    const lang::Position& at = fault.position;
    const Message place = at.tab == 0 ? Message::tr("line %1:%2").arg(at.line).arg(at.column)
                                      : Message::tr("tab %1 line %2:%3").arg(at.tab).arg(at.line).arg(at.column);
    return Message::tr("error in %1\n%2\n%3").arg(fault.cart).arg(place).arg(fault.message).text();
}

/// On black, from the top of the picture.
void printOver(cart::Picture& picture, std::string_view p8scii) {
    constexpr int margin = 2;
    constexpr uint8_t ink = 14;
    int left = side;
    int top = margin - cart::font::lineHeight;
    for (const uint8_t code : p8scii) {
        if (code == '\n' || left + cart::font::advance(code) > side) {
            left = margin;
            top += cart::font::lineHeight;
            if (top + cart::font::lineHeight + margin > side)
                return;
            const int from = top == margin ? 0 : top;
            std::fill_n(&picture[from * side], (top + cart::font::lineHeight + 1 - from) * side, 0);
        }
        if (code == '\n')
            continue;
        cart::font::forEachPixel(code, [&](int x, int y) { picture[(top + y) * side + left + x] = ink; });
        left += cart::font::advance(code);
    }
}

} // namespace

ExportedGame::Pixels pixelsOf(const cart::Picture& picture) {
    ExportedGame::Pixels pixels;
    std::ranges::transform(picture, pixels.begin(), [](uint8_t colour) {
        const uint32_t rgb = cart::palette[colour % cart::palette.size()];
        return 0xff000000 | (rgb & 0xff) << 16 | (rgb & 0xff00) | rgb >> 16;
    });
    return pixels;
}

ExportedGame::ExportedGame(BundleHost& host, int seed)
    : m_host(host), m_seed(seed), m_machine(host, host.firstCart(), seed) {}

void ExportedGame::setKey(uint8_t key, bool isDown) {
    if (isDown && !m_held[key]) {
        m_pressed.set(key);
        m_ticksSincePress = 0;
    }
    m_held[key] = isDown;
    for (const auto& [control, typed] : controlKeys) {
        if (isDown && key == control)
            m_input.typed += typed;
    }
}

void ExportedGame::setMouseButton(int button, bool isDown) {
    m_heldButtons = isDown ? m_heldButtons | button : m_heldButtons & ~button;
    if (isDown) {
        m_pressedButtons |= button;
        m_ticksSincePress = 0;
    }
}

void ExportedGame::type(std::string_view text) {
    m_input.typed += console::typedAsText(text);
}

void ExportedGame::typeWithCtrl(int letter) {
    m_input.typed += console::typedWithCtrl(letter);
}

void ExportedGame::tick() {
    console::Input input = m_input;
    input.keys = m_held | m_pressed;
    input.mouse.buttons = m_heldButtons | m_pressedButtons;
    for (const auto& [key, player, button] : console::defaultKeys)
        input.buttons[player] |= input.keys[key] ? button : 0;
    m_machine.tick(input);

    if (++m_ticksSincePress >= ticksOfShortestPress) {
        m_pressed.reset();
        m_pressedButtons = 0;
    }
    const console::Input last = std::exchange(m_input, {});
    m_input.buttons = last.buttons;
    m_input.mouse = {last.mouse.x, last.mouse.y};
    if (m_machine.fault() && !std::exchange(m_isFaultReported, true))
        m_host.warn(Message::verbatim(textOf(*m_machine.fault())));
}

void ExportedGame::restart() {
    m_isFaultReported = false;
    m_machine.restart(m_host.firstCart(), ++m_seed);
}

bool ExportedGame::hasShutDown() {
    return m_machine.runtime().hasShutDown;
}

bool ExportedGame::isPaused() {
    return m_machine.runtime().menu.isOpen();
}

void ExportedGame::setPaused(bool paused) {
    if (paused == isPaused() || m_machine.state() != vm::Machine::State::Running)
        return;
    if (paused)
        m_machine.runtime().menu.open(0);
    else if (!m_machine.runtime().lua.inCallback())
        m_machine.runtime().menu.close();
}

std::span<uint8_t> ExportedGame::gpio() {
    return std::span(m_machine.runtime().console.memory.bytes).subspan(console::reg::gpio, console::reg::gpioSize);
}

const ExportedGame::Pixels& ExportedGame::pixels() {
    cart::Picture picture = m_machine.picture();
    if (m_machine.fault())
        printOver(picture, cart::toP8scii(textOf(*m_machine.fault())));
    return m_pixels = pixelsOf(picture);
}

} // namespace bundle
