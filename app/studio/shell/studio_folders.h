#pragma once

#include <QString>

namespace studio {

/// Where the studio keeps what is not a setting.
QString studioFolder();
/// Within it, a folder for what is deleted now. It is not made.
QString newDeletedFolder();
/// Where a game that starts with that cart has its save states.
QString statesFolderFor(const QString& cart);

} // namespace studio
