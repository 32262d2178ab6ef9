#include "vm/runtime/devices.h"

#include "cart/model/p8scii.h"
#include "cart/model/palette.h"
#include "console/buttons.h"

#include <algorithm>

namespace vm {
namespace {

constexpr size_t maxTyped = 256;
constexpr size_t maxClipboard = 1 << 18;

/// Width and height in 16 bits each, then every pixel as its nearest colour in the display palette.
std::string imageStream(const console::DroppedImage& image, const console::Console& console) {
    std::array<uint32_t, 16> shown{};
    for (int colour = 0; colour < 16; ++colour) {
        const int entry = console.memory.bytes[console::reg::displayPalette + colour];
        shown[colour] = cart::palette[(entry & 15) | (entry & 0x80) >> 3];
    }
    std::string stream;
    for (const int size : {image.width, image.height})
        stream += {static_cast<char>(size), static_cast<char>(size >> 8)};
    for (const uint32_t pixel : image.pixels) {
        const auto nearest =
            std::ranges::min_element(shown, {}, [&](uint32_t rgb) { return cart::colourDistance(rgb, pixel); });
        stream += static_cast<char>(nearest - shown.begin());
    }
    return stream;
}

} // namespace

void Devices::receive(const console::Input& input, const console::Console& console) {
    const console::Mouse before = m_input.mouse;
    m_input.buttons = input.buttons;
    m_input.keys = input.keys;
    m_input.mouse = input.mouse;
    m_input.mouse.wheel += before.wheel;
    m_input.mouse.movedX += before.movedX;
    m_input.mouse.movedY += before.movedY;
    for (int player = 0; player < console::playerCount; ++player)
        m_ignored[player] &= input.buttons[player];

    if (console.memory.bytes[console::reg::devkit] & console::reg::mouse::enabled)
        typed.append(input.typed, 0, maxTyped - typed.size());
    if (input.pasted)
        clipboard = cart::toP8scii(std::string_view(*input.pasted).substr(0, maxClipboard));
    if (input.droppedFile)
        droppedFile = *input.droppedFile;
    if (input.droppedImage)
        droppedImage = imageStream(*input.droppedImage, console);
}

void Devices::latch(console::Console& console) {
    console::Input input = m_input;
    for (int player = 0; player < console::playerCount; ++player)
        input.buttons[player] &= ~m_ignored[player];
    console::latchButtons(console, input);
    m_isLatched = true;
    m_hasPausePress |= (freshButtons() & console::Pause) != 0;
}

void Devices::refresh(console::Console& console) {
    const auto heldFrames = console.heldFrames;
    const bool hadPausePress = m_hasPausePress;
    latch(console);
    console.heldFrames = heldFrames;
    m_isPausePressComing = std::exchange(m_hasPausePress, hadPausePress) && !hadPausePress;
}

void Devices::beginSlice() {
    m_isLatched = false;
    m_hasPausePress |= std::exchange(m_isPausePressComing, false);
    m_mouse = m_input.mouse;
    m_input.mouse.wheel = m_input.mouse.movedX = m_input.mouse.movedY = 0;
}

int Devices::buttons() const {
    int all = 0;
    for (const int held : m_input.buttons)
        all |= held;
    return all;
}

int Devices::freshButtons() const {
    int all = 0;
    for (int player = 0; player < console::playerCount; ++player)
        all |= m_input.buttons[player] & ~m_ignored[player];
    return all;
}

bool Devices::isKeyDown(int scancode) const {
    return scancode >= 0 && scancode < static_cast<int>(m_input.keys.size()) && m_input.keys[scancode];
}

} // namespace vm
