#pragma once

#include <QKeyEvent>

namespace common {

/// Either of the two.
inline bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace common
