#pragma once

#include "replay/transport.h"
#include "support/test_console.h"

/// A clock that never gives the same time twice.
class TickingHost : public support::MemoryHost {
public:
    vm::CivilTime now(bool) override { return {2001, 2, 3, 4, 5, ++m_second % 60}; }

private:
    int m_second = 0;
};

inline console::Input holding(int buttons) {
    console::Input input;
    input.buttons[0] = buttons;
    return input;
}

/// A timeline with its controls.
struct Rig {
    explicit Rig(const std::string& code, replay::Limits limits = {})
        : timeline(host, support::gameOf(support::cartOf(code)), {}, limits) {}

    void play(int ticks, int buttons = 0) {
        for (catchUp(); ticks > 0; --ticks)
            transport.tick(holding(buttons));
    }
    void catchUp() { transport.catchUp(std::chrono::hours(1)); }
    void edit(const std::string& code) {
        transport.edit(support::gameOf(support::cartOf(code)), true);
        catchUp();
    }
    void moveTo(replay::Tick tick) {
        transport.moveTo(tick);
        catchUp();
    }
    void playOnFrom(replay::Tick tick) {
        moveTo(tick);
        transport.setPaused(false);
    }
    /// Where the first pixel of colour 7 is on the display.
    int dot() const {
        const cart::Picture& picture = timeline.machine().picture();
        return static_cast<int>(std::ranges::find(picture, 7) - picture.begin());
    }

    TickingHost host;
    replay::Timeline timeline;
    replay::Transport transport{timeline};
};

/// A dot that moves while the right button is held.
inline std::string walker(const std::string& step) {
    return "x=0 function _update60() if btn(1) then x+=" + step + " end end function _draw() cls() pset(x,0,7) end";
}
