#pragma once

#include "platform/qt/window_system.h"

#include <QString>

#include <cstdint>

class QKeyEvent;

namespace platform {

/// A key's place on the keyboard, whatever the layout prints on it: its USB usage id, which is SDL's scancode too.
using KeyPosition = uint8_t;

/// 0 for a key that has none.
KeyPosition positionOf(const QKeyEvent& event, WindowSystem system = windowSystem());

/// The name of the key that a US keyboard has there.
QString nameOf(KeyPosition position);

} // namespace platform
