#pragma once

#include "console/input.h"

namespace player {

/// Turns what the player does, whenever they do it, into one Input a tick. A cart looks only once a frame, so each
/// press and each release is shown for a whole frame before the next one is.
class InputLatch {
public:
    /// `input` is what is held now, and what was typed, scrolled, moved, pasted or dropped since the last call.
    void add(console::Input input);
    console::Input take(int ticksPerFrame);
    /// Forgets all but what is held now.
    void dropChanges();

private:
    class Switch {
    public:
        void set(bool down);
        bool take(int ticksPerFrame);
        void dropChanges() { m_shown = m_down, m_changes = 0; }

    private:
        bool m_down = false;
        bool m_shown = false;
        /// Presses and releases that are yet to be shown.
        int m_changes = 0;
        int m_ticksLeft = 0;
    };
    using Byte = std::array<Switch, 8>;

    static void set(Byte& switches, int bits);
    static uint8_t take(Byte& switches, int ticksPerFrame);

    std::array<Byte, console::playerCount> m_buttons;
    Byte m_mouseButtons;
    std::array<Switch, 256> m_keys;
    console::Input m_events;
};

} // namespace player
