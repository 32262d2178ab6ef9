#pragma once

#include "console/console.h"
#include "console/input.h"

#include <string>
#include <utility>

namespace vm {

/// Input between the host's ticks and the cart's frames: what has happened waits here until the cart asks.
class Devices {
public:
    void receive(const console::Input& input, const console::Console& console);
    /// Gives the cart the buttons of its next frame.
    void latch(console::Console& console);
    bool isLatchedInThisSlice() const { return m_isLatched; }
    /// Likewise, but without counting it as a frame for btnp().
    void refresh(console::Console& console);
    /// Gives the cart the mouse.
    void beginSlice();
    /// Keeps the buttons that are held now from the cart until they are let go, as after the pause menu.
    void ignoreHeldButtons() { m_ignored = m_input.buttons; }

    /// Whether the cart has been given a press of the pause button since the last call.
    bool takePausePress() { return std::exchange(m_hasPausePress, false); }

    /// Any player's, as the host gave them.
    int buttons() const;
    /// Those less the ones that are ignored.
    int freshButtons() const;
    const console::Mouse& mouse() const { return m_mouse; }
    bool isKeyDown(int scancode) const;

    /// Whether the running cart has asked about keys.
    bool isKeyboardRead = false;
    /// Typed characters that stat(31) has not taken yet, and the clipboard; both P8SCII.
    std::string typed;
    std::string clipboard;
    /// What serial() has not read yet of the last file or image that was dropped.
    std::string droppedFile;
    std::string droppedImage;

private:
    /// Buttons, keys and mouse; the wheel and movement add up until they are latched.
    console::Input m_input;
    console::Mouse m_mouse;
    bool m_isLatched = false;
    bool m_hasPausePress = false;
    /// refresh() has given one, which the cart sees only in its next slice.
    bool m_isPausePressComing = false;
    /// What is held as the console starts was meant for something else.
    std::array<uint8_t, console::playerCount> m_ignored{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};
};

} // namespace vm
