#pragma once

#include "cart/model/format.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace common {

/// The first local file that is being dragged; empty if there is none.
inline QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

inline bool isCartName(const QString& path) {
    return cart::isCartName(path.toStdString());
}

} // namespace common
