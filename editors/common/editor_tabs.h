#pragma once

#include <QTabBar>

namespace common {

/// The tabs that lead between the pages of a workspace. `keys` is what their tool tips name.
QTabBar* editorTabs(const QString& accessibleName, const QStringList& pages, const QString& keys);

/// Gives its index.
int addEditorTab(QTabBar& tabs, const QString& page, const QString& keys);

} // namespace common
