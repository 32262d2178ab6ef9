#include "studio/shell/studio_folders.h"

#include "document/paths.h"
#include "platform/system.h"

#include <QDateTime>
#include <QFileInfo>

namespace studio {

QString newDeletedFolder() {
    return studioFolder() + "/deleted/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz");
}

QString studioFolder() {
    return QFileInfo(platform::ownFolder(platform::Purpose::Data)).filePath();
}

QString statesFolderFor(const QString& cart) {
    return studioFolder() + "/states/" + document::folderNameFor(cart);
}

} // namespace studio
