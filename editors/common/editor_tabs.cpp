#include "common/editor_tabs.h"

#include "common/theme.h"

namespace common {

int addEditorTab(QTabBar& tabs, const QString& page, const QString& keys) {
    const int index = tabs.addTab(page);
    tabs.setTabToolTip(index, QStringLiteral("%1  (%2)").arg(page, keys));
    return index;
}

QTabBar* editorTabs(const QString& accessibleName, const QStringList& pages, const QString& keys) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setUsesScrollButtons(false);
    tabs->setExpanding(false);
    tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLook(tabs, "pages", "true");
    for (const QString& page : pages)
        addEditorTab(*tabs, page, keys);
    return tabs;
}

} // namespace common
