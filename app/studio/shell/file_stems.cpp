#include "studio/shell/file_stems.h"

#include "platform/paths.h"

#include <QUrl>

namespace studio {

QString fileStemOf(const QString& name) {
    return QString::fromStdString(platform::usableName(QUrl::toPercentEncoding(name, " ", ".").toStdString()));
}

QString nameOfFileStem(const QString& stem) {
    return QUrl::fromPercentEncoding(stem.toUtf8());
}

} // namespace studio
