#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace common {

/// The first local file that is being dragged; empty if there is none.
inline QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

inline bool isCartName(const QString& path) {
    const QString name = path.toLower();
    return name.endsWith(".p8") || name.endsWith(".p8.png") || name.endsWith(".p8.rom");
}

} // namespace common
