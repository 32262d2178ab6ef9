#pragma once

#include "console/input.h"
#include "platform/qt/key_positions.h"

#include <QVariantMap>

#include <map>

namespace player {

using platform::KeyPosition;

using Buttons = std::array<uint8_t, console::playerCount>;

/// Which keys press which of the console's buttons. A key presses one button at most.
class KeyBindings {
public:
    struct Target {
        int player = 0;
        console::Button button = console::Left;

        bool operator==(const Target&) const = default;
    };

    /// PICO-8's keys.
    KeyBindings();

    /// Makes `key` the only key of `target`.
    void bind(Target target, KeyPosition key);
    std::vector<KeyPosition> keysOf(Target target) const;
    Buttons buttons(const std::bitset<256>& held) const;

    /// For the settings: key positions, each with player * 256 + button. Entries that make no sense are left out.
    QVariantMap toMap() const;
    static KeyBindings fromMap(const QVariantMap& map);

private:
    std::map<KeyPosition, Target> m_targets;
};

} // namespace player
