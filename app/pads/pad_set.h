#pragma once

#include "console/input.h"

struct SDL_Gamepad;

namespace pads {

/// SDL's gamepads. Each one plugged in takes the first free player, and keeps it until it is unplugged.
class PadSet {
public:
    PadSet() = default;
    /// SDL's gamepad subsystem must still be running.
    ~PadSet();
    PadSet(const PadSet&) = delete;
    PadSet& operator=(const PadSet&) = delete;

    /// Both take the id from SDL's event, and give the player, from 0, if there is one.
    std::optional<int> plug(uint32_t id);
    std::optional<int> unplug(uint32_t id);
    std::array<uint8_t, console::playerCount> buttons() const;

private:
    std::array<SDL_Gamepad*, console::playerCount> m_pads{};
};

} // namespace pads
