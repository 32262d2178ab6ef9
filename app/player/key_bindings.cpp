#include "player/key_bindings.h"

#include "console/default_keys.h"

#include <bit>

namespace player {

KeyBindings::KeyBindings() {
    for (const auto& [key, player, button] : console::defaultKeys)
        m_targets[key] = {player, button};
}

void KeyBindings::bind(Target target, KeyPosition key) {
    std::erase_if(m_targets, [&](const auto& entry) { return entry.second == target; });
    m_targets[key] = target;
}

std::vector<KeyPosition> KeyBindings::keysOf(Target target) const {
    std::vector<KeyPosition> keys;
    for (const auto& [key, bound] : m_targets) {
        if (bound == target)
            keys.push_back(key);
    }
    return keys;
}

Buttons KeyBindings::buttons(const std::bitset<256>& held) const {
    Buttons buttons{};
    for (const auto& [key, target] : m_targets) {
        if (held[key])
            buttons[target.player] |= target.button;
    }
    return buttons;
}

QVariantMap KeyBindings::toMap() const {
    QVariantMap map;
    for (const auto& [key, target] : m_targets)
        map[QString::number(key)] = target.player * 256 + target.button;
    return map;
}

KeyBindings KeyBindings::fromMap(const QVariantMap& map) {
    std::map<KeyPosition, Target> targets;
    for (const auto& [name, value] : map.asKeyValueRange()) {
        const uint key = name.toUInt();
        const uint player = value.toUInt() / 256;
        const uint button = value.toUInt() % 256;
        if (key > 0 && key < 256 && player < console::playerCount && std::has_single_bit(button) &&
            button <= console::Pause)
            targets[key] = {static_cast<int>(player), static_cast<console::Button>(button)};
    }
    KeyBindings bindings;
    if (!targets.empty())
        bindings.m_targets = std::move(targets);
    return bindings;
}

} // namespace player
