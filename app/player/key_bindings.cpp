#include "player/key_bindings.h"

#include <bit>

namespace player {
namespace {

constexpr KeyPosition enter = 40, tab = 43, right = 79, left = 80, down = 81, up = 82, leftShift = 225;

constexpr KeyPosition letter(char name) {
    return 4 + name - 'a';
}

} // namespace

KeyBindings::KeyBindings() {
    const auto add = [this](Target target, std::initializer_list<KeyPosition> keys) {
        for (const KeyPosition key : keys)
            m_targets[key] = target;
    };
    add({0, console::Left}, {left});
    add({0, console::Right}, {right});
    add({0, console::Up}, {up});
    add({0, console::Down}, {down});
    add({0, console::ButtonO}, {letter('z'), letter('c'), letter('n')});
    add({0, console::ButtonX}, {letter('x'), letter('v'), letter('m')});
    add({0, console::Pause}, {enter, letter('p')});
    add({1, console::Left}, {letter('s')});
    add({1, console::Right}, {letter('f')});
    add({1, console::Up}, {letter('e')});
    add({1, console::Down}, {letter('d')});
    add({1, console::ButtonO}, {leftShift});
    add({1, console::ButtonX}, {tab, letter('w'), letter('q'), letter('a')});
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
