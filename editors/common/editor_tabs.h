#pragma once

#include <QTabBar>

namespace common {

/// The tabs that lead between the pages of a workspace. `keys` is what their tool tips name.
QTabBar* editorTabs(const QString& accessibleName, const QStringList& pages, const QString& keys);

} // namespace common
