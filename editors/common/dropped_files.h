#pragma once

#include "cart/model/format.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace common {

/// The first local file that is being dragged; empty if there is none.
inline QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// Whether it is a map, a world or a project of Tiled or LDtk.
inline bool isLevelsName(const QString& path) {
    return QStringList{"tmx", "world", "ldtk"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// All that are being dragged, if the first is one.
inline QStringList droppedLevels(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : isLevelsName(droppedFile(event)) ? event.mimeData()->urls() : QList<QUrl>()) {
        if (isLevelsName(url.toLocalFile()))
            paths << url.toLocalFile();
    }
    return paths;
}

inline bool isCartName(const QString& path) {
    return cart::isCartName(path.toStdString());
}

} // namespace common
