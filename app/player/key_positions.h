#pragma once

#include <QString>

#include <cstdint>

class QKeyEvent;

namespace player {

/// A key's place on the keyboard, whatever the layout prints on it: its USB usage id, which is SDL's scancode too.
using KeyPosition = uint8_t;

/// 0 for a key that has none.
KeyPosition positionOf(const QKeyEvent& event);

/// The name of the key that a US keyboard has there.
QString nameOf(KeyPosition position);

} // namespace player
