#pragma once

#include "bundle/bundle_host.h"
#include "vm/machine/machine.h"

namespace bundle {

/// An exported game as it plays: the console, PICO-8's keys, and an error put on the screen.
class ExportedGame {
public:
    /// 0xAABBGGRR, row by row, which is RGBA in memory.
    using Pixels = std::array<uint32_t, cart::layout::side * cart::layout::side>;

    /// `host` outlives the game.
    ExportedGame(BundleHost& host, int seed);

    /// By SDL scancode. A press that ends before the next frame still counts in that frame.
    void setKey(uint8_t key, bool isDown);
    void releaseKeys() { m_held.reset(); }
    /// 1 left, 2 right, 4 middle. A short press counts as a key's does.
    void setMouseButton(int button, bool isDown);
    /// Text from the keyboard, as UTF-8. A capital letter gives a glyph, as Shift does in PICO-8.
    /// setKey() types Enter, Tab, Backspace and Esc.
    void type(std::string_view text);
    /// 0 is A.
    void typeWithCtrl(int letter);
    /// For all but keys and mouse buttons. What lasts one tick is cleared by it.
    console::Input& input() { return m_input; }

    void tick();
    void restart();
    /// By extcmd("shutdown"). A cart whose code has only come to its end stays on display.
    bool hasShutDown();
    bool isPaused();
    void setPaused(bool paused);

    vm::Machine& machine() { return m_machine; }
    std::span<uint8_t> gpio();
    const Pixels& pixels();

private:
    BundleHost& m_host;
    int m_seed;
    vm::Machine m_machine;
    console::Input m_input;
    std::bitset<256> m_held, m_pressed;
    int m_heldButtons = 0, m_pressedButtons = 0;
    int m_ticksSincePress = 0;
    bool m_isFaultReported = false;
    Pixels m_pixels{};
};

ExportedGame::Pixels pixelsOf(const cart::Picture& picture);

} // namespace bundle
